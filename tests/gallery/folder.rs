//! Draws a gallery into `out`, and reads what is there.

use std::collections::BTreeMap;

use crate::support::Sandbox;

pub const DRAW: &str = "gallery gallery.toml --out out";
/// A sound entry of four lines.
pub const KNIGHT: &str = "[[picture]]\ncommand = 'walk'\nsize = '64x48'\noutput = 'knight.png'\n";

/// A sandbox with `text` as its gallery file.
pub fn prepared(text: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("gallery.toml", text);
    sandbox
}

pub fn drawn(text: impl AsRef<[u8]>) -> Sandbox {
    let sandbox = prepared(text);
    sandbox.run(DRAW, 0);
    sandbox
}

/// The error for the gallery `text`, which must be refused with nothing written.
pub fn refusal(text: &str) -> String {
    let sandbox = prepared(text);
    let said = sandbox.stderr(DRAW, 2);
    assert_eq!(sandbox.list("."), ["gallery.toml"], "{text}");
    said
}

#[track_caller]
pub fn assert_says(said: &str, words: &[&str]) {
    for word in words {
        assert!(said.contains(word), "no `{word}` in:\n{said}");
    }
}

/// Every file below `folder`, by its name from there.
pub fn files(sandbox: &Sandbox, folder: &str) -> BTreeMap<String, Vec<u8>> {
    let mut found = BTreeMap::new();
    for name in sandbox.list(folder) {
        let path = format!("{folder}/{name}");
        if sandbox.path(&path).is_dir() {
            let inner = files(sandbox, &path).into_iter();
            found.extend(inner.map(|(inner, bytes)| (format!("{name}/{inner}"), bytes)));
        } else {
            found.insert(name, sandbox.read(&path));
        }
    }
    found
}

/// What the entries asked for: the files in `out`, without the page and its thumbnails.
pub fn outputs(sandbox: &Sandbox) -> BTreeMap<String, Vec<u8>> {
    let mut files = files(sandbox, "out");
    files.retain(|name, _| name != "index.html" && !name.starts_with("thumbnails/"));
    files
}

pub fn page(sandbox: &Sandbox) -> String {
    String::from_utf8(sandbox.read("out/index.html")).unwrap()
}

/// Each part of `text` that lies between `before` and `after`.
pub fn between<'a>(text: &'a str, before: &str, after: &str) -> Vec<&'a str> {
    text.split(before).skip(1).map(|rest| rest.split_once(after).unwrap().0).collect()
}

/// HTML text as a browser shows it.
pub fn unescaped(html: &str) -> String {
    let entities =
        [("&lt;", "<"), ("&gt;", ">"), ("&quot;", "\""), ("&apos;", "'"), ("&amp;", "&")];
    entities.iter().fold(html.to_owned(), |text, (entity, plain)| text.replace(entity, plain))
}
