//! Holds `gallery/README.md` and the pictures beside it to the project's own gallery file.
//! `HOOFPRINT_UPDATE=1 cargo test` rewrites the README.

use std::fs;
use std::path::Path;

use super::check::{Gallery, Picture};
use crate::base::monitor::Monitor;
use crate::recipe::{Plan, Recipe};

const FOLDER: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/gallery");
const MOST_BYTES: u64 = 15_000_000;
const ORIGIN: &str = "`scripts/render-gallery.sh` draws all of these from [gallery.toml](gallery.toml), and an `index.html`
that shows them. Each command below draws the same picture alone.";

/// The gallery, but for entries whose pictures are not committed yet: that is done seldom.
fn committed() -> Gallery {
    let folder = Path::new(FOLDER);
    let mut gallery = Gallery::read(&folder.join("gallery.toml"), folder, &Monitor::new()).unwrap();
    assert_eq!(gallery.warnings, [""; 0]);
    gallery.items.retain(|item| item.names.iter().all(|name| folder.join(name).exists()));
    assert!(gallery.items.len() >= 15);
    gallery
}

fn entry(item: &Picture) -> String {
    let name = item.name();
    let description = item.texts.description.as_deref().expect(name).trim();
    let alt = item.texts.alt.as_deref().expect(name);
    let mut text = format!("\n### {name}\n\n{description}\n\n```sh\n{}\n```\n\n", item.command());
    for name in &item.names {
        let is_shown = name.ends_with(".png") || name.ends_with(".gif");
        text +=
            &if is_shown { format!("![{alt}]({name})\n") } else { format!("[{name}]({name})\n") };
    }
    text
}

#[test]
fn the_readme_matches_the_gallery_file() {
    let Gallery { title, description, items, .. } = committed();
    let mut page = format!("# {title}\n\n{}\n\n{ORIGIN}\n", description.trim());
    for section in items.chunk_by(|a, b| a.texts.section == b.texts.section) {
        page += &format!("\n## {}\n", section[0].texts.section.as_deref().unwrap());
        page.extend(section.iter().map(entry));
    }
    let path = Path::new(FOLDER).join("README.md");
    if std::env::var_os("HOOFPRINT_UPDATE").is_some() {
        fs::write(&path, &page).unwrap();
    }
    assert_eq!(fs::read_to_string(path).unwrap().replace("\r\n", "\n"), page);
}

/// The bytes may lag behind the program. The recipes may not.
#[test]
fn each_picture_holds_the_recipe_of_its_entry() {
    for item in committed().items {
        for name in &item.names {
            let recipe = Recipe::from_picture(&fs::read(Path::new(FOLDER).join(name)).unwrap());
            let plan = Plan::new(&recipe.expect(name)).expect(name);
            assert_eq!(plan.stored(), item.request.plan.stored(), "{name}");
        }
    }
}

#[test]
fn the_pictures_stay_small() {
    let names = committed().items.into_iter().flat_map(|item| item.names);
    let bytes: u64 = names.map(|name| Path::new(FOLDER).join(name).metadata().unwrap().len()).sum();
    assert!(bytes <= MOST_BYTES, "{bytes} bytes");
}
