//! The library opens what `render` opens, from bytes that it is handed.

use std::collections::HashMap;

use hoofprint::{Error, Format, Monitor, Recipe};

use crate::support::Sandbox;

const FONT: &[u8] = include_bytes!("../../assets/fonts/Inter-Regular.otf");

fn open(line: &str, files: &HashMap<&str, Vec<u8>>) -> Result<Recipe, Error> {
    Recipe::from_command(line)?.open(|name| files.get(name).cloned(), &Monitor::new())
}

fn files() -> HashMap<&'static str, Vec<u8>> {
    let texts = [
        ("steps.txt", "1, 10, 3, 6, 9, 4, 7, 2"),
        ("other.txt", "1, 10, 3, 6, 9, 4, 7"),
        ("top.toml", "source = 'in\\board.toml'\ntitle = 'Top'"),
        ("in/board.toml", "command = 'board'\nvalues = 'b.txt'\ntheme = 'looks/ink.toml'"),
        ("in/b.txt", "1 5\n2 7\n3 -1\n"),
        ("in/looks/ink.toml", "base = 'light'\nfont = 'face.otf'"),
        ("unnamed", "piece = 'king'\nmax-steps = 30"),
        ("loop.toml", "source = 'loop.toml'"),
    ];
    let mut files: HashMap<_, _> = texts.map(|(name, text)| (name, text.into())).into();
    files.insert("in/looks/face.otf", FONT.to_vec());
    let mut png = Vec::new();
    Recipe::sequence("A333713").unwrap().size(64, 48).write(Format::Png, &mut png).unwrap();
    files.insert("old.png", png);
    files
}

#[test]
fn an_opened_recipe_gives_the_commands_bytes() {
    let (files, sandbox, monitor) = (files(), Sandbox::new(), Monitor::new());
    files.iter().for_each(|(name, bytes)| sandbox.write(name, bytes));
    for source in [
        "render steps.txt --outcome trapped",
        "render top.toml",
        "render unnamed --theme in/looks/ink.toml",
        "render old.png",
        "compare steps.txt old.png top.toml A316667",
    ] {
        let line = format!("{source} --size 640x360");
        sandbox.run(&format!("{line} -o a.png -o a.json"), 0);
        let recipe = open(&line, &files).unwrap();
        let subject = recipe.compute(&monitor).unwrap();
        for (format, name) in [(Format::Png, "a.png"), (Format::Json, "a.json")] {
            let mut bytes = Vec::new();
            recipe.write_subject(&subject, format, &monitor, &mut bytes).unwrap();
            assert!(bytes == sandbox.read(name), "{line}: {name}");
        }
    }
}

#[test]
fn a_missing_file_is_asked_for_by_name() {
    for name in ["top.toml", "in/board.toml", "in/b.txt", "in/looks/ink.toml", "in/looks/face.otf"]
    {
        let mut files = files();
        files.remove(name);
        assert_eq!(open("render top.toml", &files).unwrap_err().missing_file(), Some(name));
    }
    for (line, cause) in [("render A1", "not among"), ("render loop.toml", "name itself")] {
        let error = open(line, &files()).unwrap_err();
        assert!(error.missing_file().is_none() && error.message().contains(cause), "{error}");
    }
}

#[test]
fn a_trace_keeps_its_name_its_bytes_and_its_warnings() {
    let files = files();
    let trace = open("render steps.txt --prefer max:number", &files).unwrap();
    assert_eq!(trace.to_command().unwrap(), "hoofprint render steps.txt --prefer max:number");
    assert_eq!(trace.pairs()[0], ("source", "steps.txt".to_owned()));
    let (_, warnings) = trace.compute_with_warnings(&Monitor::new()).unwrap();
    assert!(warnings[0].starts_with("steps.txt: "), "{warnings:?}");
    assert!(trace.computes_like(&trace.clone().title("Mine")));
    assert!(!trace.computes_like(&open("render other.txt --prefer max:number", &files).unwrap()));
}

#[test]
fn a_file_is_held_to_the_memory_budget() {
    let monitor = Monitor::new().max_memory(100);
    let opened = Recipe::from_source("big.txt").open(|_| Some(vec![b'1'; 99]), &monitor);
    assert!(opened.unwrap_err().is_out_of_memory());
}

#[test]
fn a_trace_in_a_comparison_is_not_labelled_with_how_it_was_read() {
    let mut svg = Vec::new();
    open("compare A316667 steps.txt", &files()).unwrap().write(Format::Svg, &mut svg).unwrap();
    let svg = String::from_utf8(svg).unwrap();
    let labels: Vec<&str> = svg.split("aria-label=\"").skip(1).collect();
    assert!(!labels.is_empty() && labels.iter().all(|label| !label.contains("origin")));
}
