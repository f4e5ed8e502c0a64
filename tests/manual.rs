//! Runs the commands in the README and the docs.
//!
//! A line of an `sh` block that starts with `hoofprint` is run; slow commands, and those that need
//! another program, stand in `text` blocks. A block after "as `NAME`:" is saved under that name.

#![cfg(feature = "cli")]

mod support;

use std::fs;
use std::path::{Path, PathBuf};

use rayon::prelude::*;
use support::Sandbox;

fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR"))
}

fn pages() -> Vec<(PathBuf, String)> {
    let docs = fs::read_dir(root().join("docs")).unwrap().map(|entry| entry.unwrap().path());
    let docs = docs.filter(|path| path.extension().is_some_and(|extension| extension == "md"));
    let paths = docs.chain([root().join("README.md")]);
    paths.map(|path| (path.clone(), fs::read_to_string(path).unwrap())).collect()
}

/// Runs the commands of `page` in a folder of their own, and gives their count.
fn run_commands(page: &str) -> usize {
    let (sandbox, parts) = (Sandbox::new(), page.split("```").collect::<Vec<_>>());
    let mut commands = 0;
    for pair in parts.chunks_exact(2) {
        let (language, block) = pair[1].split_once('\n').unwrap();
        let saved = pair[0].trim_end().strip_suffix("`:").and_then(|prose| prose.rsplit_once('`'));
        if let Some((_, name)) = saved.filter(|(before, _)| before.trim_end().ends_with("as")) {
            sandbox.write(name, block);
        }
        if language != "sh" {
            continue;
        }
        for line in block.replace("\\\n", "").lines() {
            if let Some(arguments) =
                line.strip_prefix("hoofprint ").or(line.strip_prefix("cargo run --release -- "))
            {
                let (arguments, file) = match arguments.rsplit_once(" > ") {
                    Some((arguments, file)) if !file.contains(' ') => (arguments, Some(file)),
                    _ => (arguments, None),
                };
                let words = shlex::split(arguments).expect(line);
                let output = sandbox.command("").args(words).output().unwrap();
                let said = String::from_utf8_lossy(&output.stderr);
                assert!(output.status.success(), "{line}\n{said}");
                if let Some(file) = file {
                    sandbox.write(file, &output.stdout);
                }
                commands += 1;
            }
        }
    }
    commands
}

#[test]
fn the_commands_in_the_manual_work() {
    let commands: usize = pages().par_iter().map(|(_, page)| run_commands(page)).sum();
    assert!(commands >= 25, "only {commands} commands were found");
}

#[test]
fn links_in_the_manual_lead_somewhere() {
    let gallery = root().join("gallery/README.md");
    for (path, page) in
        pages().into_iter().chain([(gallery.clone(), fs::read_to_string(gallery).unwrap())])
    {
        for target in page.split("](").skip(1).filter_map(|link| link.split([')', '#']).next()) {
            assert!(
                target.starts_with("https:") || path.with_file_name(target).exists(),
                "{}: {target}",
                path.display()
            );
        }
    }
}

#[test]
fn the_rules_page_names_every_board_key_and_filter() {
    let page = fs::read_to_string(root().join("docs/rules.md")).unwrap();
    for list in ["boards", "keys", "filters"] {
        for line in Sandbox::new().stdout(&format!("list {list}")).lines() {
            let name = line.split([' ', '[', '=']).next().unwrap();
            assert!(page.contains(&format!("`{name}")), "{name}");
        }
    }
}

#[test]
fn the_galleries_page_shows_every_option_of_its_command() {
    let page = fs::read_to_string(root().join("docs/galleries.md")).unwrap();
    let help = Sandbox::new().stdout("gallery --help");
    let (_, own) = help.split_once("Galleries:").unwrap();
    let own = own.split("General:").next().unwrap().split_whitespace();
    let flags: Vec<&str> = own.filter(|word| word.starts_with("--")).collect();
    assert!(flags.len() >= 4, "{help}");
    for flag in flags {
        assert!(page.contains(&format!("| `{flag}")), "{flag}");
    }
}
