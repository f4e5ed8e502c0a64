//! Holds the direction of imports: between folders, and between files.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

/// Each folder, with those that it may import from.
const FOLDERS: [(&str, &str); 10] = [
    ("base", ""),
    ("board", "base"),
    ("rule", "base board"),
    ("compute", "base board rule"),
    ("read", "base board rule compute"),
    ("draw", "base"),
    ("figure", "base board rule compute draw"),
    ("render", "base draw"),
    ("recipe", "base board rule compute read draw figure render"),
    ("cli", "base board rule compute read draw figure render recipe"),
];

/// The parts of `figure/`. Each may import only from those before it.
const FIGURE: [&str; 9] =
    ["language", "style", "words", "scene", "page", "animation", "charts", "layout", "viewer"];

/// A module's path from the crate's root.
type Module = Vec<String>;

/// The code of every module in `folder`, without comments and tests.
fn read(folder: &Path, module: &Module, all: &mut BTreeMap<Module, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap().to_owned();
        let inner = [module.clone(), vec![name.clone()]].concat();
        if path.is_dir() {
            read(&path, &inner, all);
        } else if path.extension().is_some_and(|extension| extension == "rs") && name != "tests" {
            let text = fs::read_to_string(&path).unwrap();
            let lines = text.lines().take_while(|line| *line != "mod tests {");
            let code: Vec<&str> = lines.filter(|line| !line.trim().starts_with("//")).collect();
            all.insert(if name == "mod" { module.clone() } else { inner }, code.join("\n"));
        }
    }
}

/// The paths that the tree at the start of `text` names, and the text after it.
fn tree<'a>(prefix: &Module, text: &'a str) -> (Vec<Module>, &'a str) {
    let text = text.trim_start();
    if let Some(mut rest) = text.strip_prefix('{') {
        let mut paths = Vec::new();
        while !rest.trim_start().starts_with('}') {
            let (more, after) = tree(prefix, rest);
            paths.extend(more);
            rest = after[after.find([',', '}']).unwrap()..].trim_start_matches(',');
        }
        return (paths, &rest.trim_start()[1..]);
    }
    let end = text.find(|letter: char| !letter.is_alphanumeric() && letter != '_').unwrap_or(0);
    let mut path = prefix.clone();
    match &text[..end] {
        "crate" => path.clear(),
        "super" => drop(path.pop()),
        "self" | "" => {}
        name => path.push(name.to_owned()),
    }
    match text[end..].strip_prefix("::") {
        Some(rest) => tree(&path, rest),
        None => (vec![path], &text[end..]),
    }
}

/// Every path that `code` spells from one of `openings` on.
fn paths(module: &Module, code: &str, openings: &[&str]) -> Vec<Module> {
    let starts = openings.iter().flat_map(|opening| code.match_indices(opening));
    let whole = starts
        .filter(|(at, _)| !code[..*at].ends_with([':', '$']) && !code[..*at].ends_with("(in "));
    whole.flat_map(|(at, _)| tree(module, code[at..].trim_start_matches(" use ")).0).collect()
}

/// The file that holds what `path` names, through any re-exports.
fn home(path: &Module, all: &BTreeMap<Module, String>) -> Option<Module> {
    let depth = (1..=path.len()).rev().find(|depth| all.contains_key(&path[..*depth]))?;
    let file = path[..depth].to_vec();
    let exported = paths(&file, &all[&file], &[" use "]);
    match exported.iter().find(|export| export.last() == path.get(depth) && *export != path) {
        Some(export) => home(export, all),
        None => Some(file),
    }
}

fn source() -> BTreeMap<Module, String> {
    let mut all = BTreeMap::new();
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &Module::new(), &mut all);
    all
}

/// Each file with the files that it imports from.
fn imports() -> BTreeMap<Module, BTreeSet<Module>> {
    let mut all = source();
    all.retain(|module, _| module[0] != "lib" && module[0] != "main");
    let imported = |(module, code): (&Module, &String)| {
        let named = paths(module, code, &["crate::", "super::", "self::"]);
        let files = named.iter().filter_map(|path| home(path, &all));
        (module.clone(), files.filter(|file| file != module).collect())
    };
    all.iter().map(imported).collect()
}

#[test]
fn a_folder_imports_only_from_those_that_it_may() {
    let imports = imports();
    assert!(imports.values().flatten().count() > 300, "the imports were not found");
    for (file, imported) in imports {
        let (_, allowed) = FOLDERS.iter().find(|(folder, _)| *folder == file[0]).unwrap();
        for other in imported.iter().filter(|other| other[0] != file[0]) {
            assert!(allowed.split(' ').any(|folder| folder == other[0]), "{file:?} uses {other:?}");
        }
    }
}

#[test]
fn a_part_of_the_figures_imports_only_from_those_before_it() {
    let rank = |file: &Module| match &file[..] {
        [figure, part, ..] if figure == "figure" => {
            Some(FIGURE.iter().position(|known| known == part).expect("each part is listed"))
        }
        _ => None,
    };
    for (file, imported) in imports().into_iter().filter(|(file, _)| rank(file).is_some()) {
        for other in imported {
            assert!(rank(&other) <= rank(&file), "{file:?} uses {other:?}");
        }
    }
}

#[test]
fn the_code_and_the_messages_name_each_other() {
    /// The messages of these kinds are found by the name of a thing.
    const BY_NAME: &str =
        "board entry max meaning min note only piece player premise target terms title";
    let english = include_str!("../assets/messages/en.ftl");
    let names = english.lines().filter_map(|line| Some(line.split_once(" =")?.0));
    let names: BTreeSet<&str> =
        names.filter(|name| name.starts_with(char::is_alphabetic)).collect();
    let code: String = source().into_values().collect::<String>().split_whitespace().collect();
    let said: Vec<&str> =
        code.split("say!(\"").skip(1).filter_map(|it| it.split('"').next()).collect();
    assert!(said.len() > 250, "the messages were not found");
    assert_eq!(Vec::from_iter(said.iter().filter(|name| !names.contains(*name))), [&""; 0]);
    let is_used = |name: &str| {
        code.contains(&format!("\"{name}\""))
            || BY_NAME.split(' ').any(|kind| name.starts_with(kind))
    };
    assert_eq!(Vec::from_iter(names.into_iter().filter(|name| !is_used(name))), [""; 0]);
}

#[test]
fn no_two_types_have_one_name() {
    let mut homes: BTreeMap<String, Vec<String>> = BTreeMap::new();
    for (module, code) in source() {
        for line in code.lines() {
            let mut words =
                line.split([' ', '<', '(', '{', ';', ':']).filter(|word| !word.is_empty());
            let mut words =
                words.by_ref().skip_while(|word| word.starts_with("pub") || word.ends_with(')'));
            // An indented `type` belongs to a trait.
            let declares = |word| {
                ["struct", "enum", "trait"].contains(&word)
                    || (word == "type" && !line.starts_with(' '))
            };
            if let (Some(true), Some(name)) = (words.next().map(declares), words.next()) {
                homes.entry(name.to_owned()).or_default().push(module.join("/"));
            }
        }
    }
    assert!(homes.contains_key("Scene") && homes.len() > 300, "the types were not found");
    homes.retain(|name, files| files.len() > 1 && name != "Result");
    assert!(homes.is_empty(), "{homes:#?}");
}

#[test]
fn no_files_import_each_other_in_a_circle() {
    let mut left = imports();
    // What is left once no file is first or last in a chain lies on a circle.
    loop {
        let before = left.clone();
        left.retain(|file, imported| {
            imported.retain(|other| before.contains_key(other));
            !imported.is_empty() && before.values().any(|others| others.contains(file))
        });
        if left == before {
            break;
        }
    }
    let circles: Vec<String> = left
        .iter()
        .flat_map(|(file, others)| {
            others.iter().map(|other| [file.join("/"), other.join("/")].join(" > "))
        })
        .collect();
    assert!(circles.is_empty(), "{circles:#?}");
}
