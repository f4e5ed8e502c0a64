//! Whether a picture must be drawn again, and why. Contents decide, never times.

use std::collections::HashMap;
use std::path::Path;

use super::check::Picture;
use super::digest;
use super::record::{Drawn, Inputs};

/// What each of `items` is made from now.
pub(super) fn inputs(items: &[&Picture]) -> Vec<Inputs> {
    // Many pictures may share one large trace.
    let mut digests = HashMap::new();
    let mut all = Vec::new();
    for item in items {
        let mut sources = Vec::new();
        for path in &item.request.naming.files {
            // The record is published with the folder, so it holds none of the user's paths.
            let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
            let digest = digests.entry(path).or_insert_with(|| digest::of_file(path));
            sources.push((name, digest.clone()));
        }
        all.push(Inputs {
            version: env!("CARGO_PKG_VERSION").to_owned(),
            recipe: digest::of_text(&item.request.plan.stored()),
            command: item.command(),
            sources,
        });
    }
    all
}

fn of_inputs(before: &Inputs, now: &Inputs) -> Option<String> {
    if before.version != now.version {
        return Some(format!("it was drawn by hoofprint {}", before.version));
    }
    for source @ (name, digest) in &now.sources {
        if digest.is_none() {
            return Some(format!("it reads {name}, which is no ordinary file"));
        }
        let was_read = before.sources.iter().any(|(old, _)| old == name);
        if was_read && !before.sources.contains(source) {
            return Some(format!("{name} has changed"));
        }
    }
    let is_same = before.recipe == now.recipe
        && before.command == now.command
        && before.sources == now.sources;
    (!is_same).then(|| "its recipe has changed".to_owned())
}

fn of_files(item: &Picture, drawn: &Drawn, folder: &Path) -> Option<String> {
    if let Some(name) = item.first_files().find(|name| !drawn.files.contains_key(name)) {
        return Some(format!("{name} is no ordinary file"));
    }
    drawn.files.iter().find_map(|(name, before)| match digest::of_file(&folder.join(name)) {
        None => Some(format!("{name} is gone")),
        Some(now) if now != *before => Some(format!("{name} has changed")),
        Some(_) => None,
    })
}

/// Why `item`, which is made from `inputs`, must be drawn into `folder`, if it must.
pub(super) fn reason(
    item: &Picture,
    inputs: &Inputs,
    before: Option<&Drawn>,
    folder: &Path,
) -> Option<String> {
    let Some(drawn) = before else { return Some("it is new".to_owned()) };
    of_inputs(&drawn.inputs, inputs).or_else(|| of_files(item, drawn, folder))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn another_version_draws_again() {
        let of = |version: &str| Inputs {
            version: version.to_owned(),
            recipe: String::new(),
            command: String::new(),
            sources: Vec::new(),
        };
        assert_eq!(of_inputs(&of("0.1.0"), &of("0.1.0")), None);
        assert!(of_inputs(&of("0.1.0"), &of("0.2.0")).unwrap().contains("0.1.0"));
    }
}
