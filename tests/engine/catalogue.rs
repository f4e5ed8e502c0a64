//! Every entry that `render` knows, against its terms in the OEIS.

use serde_json::Value;

use crate::entries::{self, Entry, terms};
use crate::support::Sandbox;

#[test]
fn the_list_has_these_sixty_and_credits_each() {
    let listing = Sandbox::new().stdout("list sequences");
    let mut listed: Vec<&str> = listing.lines().map(|line| &line[..7]).collect();
    listed.sort_unstable();
    let ids: Vec<&str> = entries::all().iter().map(|entry| entry.id).collect();
    assert_eq!((listed.len(), listed), (60, ids));
    for line in listing.lines() {
        let credit = format!("| <https://oeis.org/{}> | ", &line[..7]);
        let mut notice = include_str!("../data/NOTICE.md").lines();
        let author = notice.find_map(|row| row.strip_prefix(&credit)?.strip_suffix(" |"));
        assert!(line.contains(author.unwrap()), "{line}");
    }
}

fn check(Entry { id, offset, trapped, later, terms: listed }: Entry) {
    let sandbox = Sandbox::new();
    // Endless walks and sweeps are cut down to what is checked.
    let cut = match id {
        "A307422" | "A309918" | "A326931" | "A328894" | "A333683" | "A333684" => {
            format!("--starts {offset}..{}", listed.len())
        }
        _ if !later.is_empty() => "--max-steps 20000".to_owned(),
        _ => String::new(),
    };
    sandbox.run(&format!("render {id} {cut} -o b.txt -o summary.json"), 0);
    let terms = terms(&String::from_utf8(sandbox.read("b.txt")).unwrap(), offset);
    let summary: Value = serde_json::from_slice(&sandbox.read("summary.json")).unwrap();
    assert_eq!(terms[..listed.len()], listed, "{id}");
    for (index, term) in later {
        assert_eq!(terms[(index - offset) as usize], term, "{id}({index})");
        assert_eq!(summary["outcome"], "still-moving", "{id}");
    }
    if let Some(steps) = trapped.first() {
        let fields = ["steps", "end", "largest", "lowest_unvisited"];
        assert_eq!(trapped, fields.map(|field| summary[field].as_i64().unwrap()), "{id}");
        assert_eq!((summary["outcome"].as_str(), terms.len() as i64), (Some("trapped"), steps + 1));
    }
}

#[test]
fn each_trapped_walk_has_its_terms_and_its_end() {
    entries::all().into_iter().filter(|entry| !entry.trapped.is_empty()).for_each(check);
}

#[test]
fn each_other_entry_has_its_terms_early_and_late() {
    entries::all().into_iter().filter(|entry| entry.trapped.is_empty()).for_each(check);
}
