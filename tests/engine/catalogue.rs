//! Every entry that `render` knows, against its terms in the OEIS.

use serde_json::Value;
use sha2::{Digest, Sha256};

use crate::entries::{self, Entry, terms};
use crate::support::Sandbox;

#[test]
fn the_list_has_these_entries_and_credits_each() {
    let listing = Sandbox::new().stdout("list sequences");
    let lines = || listing.lines().filter(|line| line.starts_with('A'));
    let mut listed: Vec<&str> = lines().map(|line| &line[..7]).collect();
    listed.sort_unstable();
    let ids: Vec<&str> = entries::all().iter().map(|entry| entry.id).collect();
    assert_eq!(listed, ids);
    for line in lines() {
        let credit = format!("| <https://oeis.org/{}> | ", &line[..7]);
        let mut notice = include_str!("../data/NOTICE.md").lines();
        let author = notice.find_map(|row| row.strip_prefix(&credit)?.strip_suffix(" |"));
        assert!(line.contains(author.unwrap()), "{line}");
    }
}

#[test]
fn the_list_groups_the_entries_by_kind() {
    let listing = Sandbox::new().stdout("list sequences");
    let groups: Vec<&str> = listing.split("\n\n").collect();
    let kinds = [
        ("Walks:", "A316667"),
        ("Distances:", "A344129"),
        ("Sweeps:", "A307422"),
        ("Placements:", "A392177"),
        ("Boards:", "A174344"),
    ];
    assert_eq!(groups.len(), kinds.len());
    for (group, (heading, id)) in groups.iter().zip(kinds) {
        assert!(group.starts_with(heading) && group.contains(&format!("\n{id}")), "{heading}");
    }
}

/// It has too many terms to write out.
const LONGEST: &str = "A398965";

/// The sweeps that vary a rule.
const FAMILIES: [&str; 13] = [
    "A306197", "A306421", "A308312", "A323469", "A323470", "A323471", "A323472", "A323749",
    "A323750", "A327132", "A329520", "A343178", "A343530",
];

fn check(Entry { id, offset, trapped, later, terms: listed, b_file }: Entry) {
    let sandbox = Sandbox::new();
    // Endless walks and sweeps are cut down to what is checked.
    let cut = match id {
        "A307422" | "A309918" | "A326931" | "A328894" | "A333683" | "A333684" | "A393472"
        | "A393473" | "A394234" => {
            format!("--starts {offset}..{}", listed.len())
        }
        // The terms of A306291 are sorted, so they need every walk whole.
        _ if id == "A306291" || FAMILIES.contains(&id) => String::new(),
        _ if !trapped.is_empty() => String::new(),
        _ => format!("--max-steps {}", b_file.map_or(0, |(bytes, _)| bytes / 10).max(20_000)),
    };
    sandbox.run(&format!("render {id} {cut} -o b.txt -o summary.json"), 0);
    let terms = terms(&String::from_utf8(sandbox.read("b.txt")).unwrap(), offset);
    let summary: Value = serde_json::from_slice(&sandbox.read("summary.json")).unwrap();
    assert_eq!(terms[..listed.len()], listed, "{id}");
    if let Some((bytes, hash)) = b_file {
        let digest = Sha256::digest(&sandbox.read("b.txt")[..bytes]);
        assert_eq!(
            digest.iter().map(|byte| format!("{byte:02x}")).collect::<String>(),
            hash,
            "{id}"
        );
    }
    for (index, term) in later {
        assert_eq!(terms[(index - offset) as usize], term, "{id}({index})");
        assert_eq!(summary["outcome"], "still-moving", "{id}");
    }
    if let Some(steps) = trapped.first() {
        let fields = ["steps", "end", "largest", "lowest_unvisited"];
        assert_eq!(
            trapped,
            fields.map(|field| summary[field].as_i64().unwrap())[..trapped.len()],
            "{id}"
        );
        assert_eq!((summary["outcome"].as_str(), terms.len() as i64), (Some("trapped"), steps + 1));
    }
}

#[test]
fn each_trapped_walk_has_its_terms_and_its_end() {
    let trapped = entries::all().into_iter().filter(|entry| !entry.trapped.is_empty());
    trapped.filter(|entry| entry.id != LONGEST).for_each(check);
}

#[test]
fn each_other_entry_has_its_terms_early_and_late() {
    entries::all().into_iter().filter(|entry| entry.trapped.is_empty()).for_each(check);
}

#[test]
#[ignore = "walks 254 million steps"]
fn the_longest_walk_has_its_terms_and_its_end() {
    let entry = entries::all().into_iter().find(|entry| entry.id == LONGEST).unwrap();
    let summary = Sandbox::new().stdout(&format!("render {LONGEST} --format json"));
    let summary: Value = serde_json::from_str(&summary).unwrap();
    assert_eq!(summary["outcome"], "trapped");
    assert_eq!(entry.trapped, ["steps", "end"].map(|field| summary[field].as_i64().unwrap()));
    check(Entry { trapped: Vec::new(), ..entry });
}
