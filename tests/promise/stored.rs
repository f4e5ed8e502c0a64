//! What users stored with a release still opens, whole. `tests/stored/` only ever grows.
//!
//! Beside each stored file `NAME` lies `NAME.txt`, the b-file that it gave when it was stored.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::Sandbox;

fn stored(wanted: impl Fn(&str) -> bool) -> Vec<PathBuf> {
    let entries =
        |folder: PathBuf| fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let versions = entries(Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/stored"));
    let files: Vec<PathBuf> = versions
        .flat_map(entries)
        .filter(|path| wanted(path.file_name().unwrap().to_str().unwrap()))
        .collect();
    assert!(!files.is_empty());
    files
}

/// The `key = value` lines of the recipe in a picture.
pub fn recipe_lines(picture: &[u8]) -> Vec<String> {
    let mut text = String::from_utf8_lossy(picture).into_owned();
    if picture.starts_with(b"GIF") {
        // A comment comes in blocks of 255 bytes, each after its length.
        let start =
            picture.windows(18).position(|bytes| bytes == b"# hoofprint-recipe").unwrap() - 1;
        let blocks = picture[start..].chunks(256).scan(true, |more, block| {
            std::mem::replace(more, block[0] == 255).then(|| &block[1..=usize::from(block[0])])
        });
        text = String::from_utf8(blocks.flatten().copied().collect()).unwrap();
    }
    let lines = text[text.find("format-version").unwrap()..].lines().skip(1);
    let is_setting = |line: &&str| {
        line.split_once(" = ").is_some_and(|(key, _)| {
            key.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-')
        })
    };
    lines.take_while(is_setting).map(str::to_owned).collect()
}

#[test]
fn stored_recipes_and_pictures_give_the_same_terms() {
    for path in stored(|name| !name.ends_with(".txt") && !name.starts_with("gallery")) {
        let terms = Sandbox::new().stdout(&format!("render '{}' --format bfile", path.display()));
        assert_eq!(
            terms,
            fs::read_to_string(path.with_added_extension("txt")).unwrap(),
            "{}",
            path.display()
        );
    }
}

#[test]
fn stored_pictures_keep_every_setting_when_redrawn() {
    for path in stored(|name| [".png", ".gif", ".svg"].iter().any(|format| name.ends_with(format)))
    {
        let (sandbox, new) =
            (Sandbox::new(), format!("new.{}", path.extension().unwrap().display()));
        sandbox.run(&format!("render '{}' -o {new}", path.display()), 0);
        let (before, after) =
            (recipe_lines(&fs::read(&path).unwrap()), recipe_lines(&sandbox.read(&new)));
        assert!(before.len() > 10, "{}: {before:?}", path.display());
        assert!(
            before.iter().all(|line| after.contains(line)),
            "{}: {before:?} became {after:?}",
            path.display()
        );
    }
}

/// A gallery's `NAME.txt` lists the files that it writes.
#[test]
fn stored_galleries_write_the_same_files() {
    for path in stored(|name| name.starts_with("gallery") && name.ends_with(".toml")) {
        let sandbox = Sandbox::new();
        sandbox.run(&format!("gallery '{}' --out site", path.display()), 0);
        let expected = fs::read_to_string(path.with_added_extension("txt")).unwrap();
        assert_eq!(sandbox.list("site"), expected.lines().collect::<Vec<_>>());
    }
}
