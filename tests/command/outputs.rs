//! Where results go, and what is said about them.

use crate::checks::SHORT;
use crate::support::Sandbox;

#[test]
fn the_default_is_a_png_named_after_the_entry_or_the_command() {
    for (line, name) in [
        (SHORT, "walk.png"),
        ("distance", "distance.png"),
        ("sweep --starts 1..20", "sweep.png"),
        ("render a333714", "A333714.png"),
    ] {
        let sandbox = Sandbox::new();
        let output = sandbox.run(line, 0);
        assert_eq!(sandbox.list("."), [name]);
        assert_eq!(sandbox.size(name), (1920, 1080));
        assert!(output.stdout.is_empty());
        assert!(String::from_utf8(output.stderr).unwrap().contains(name));
    }
}

#[test]
fn the_extension_chooses_the_format_that_format_prints() {
    let (sandbox, line) = (Sandbox::new(), format!("{SHORT} --size 160x90 --duration 1"));
    let formats: [(_, _, &[u8]); 6] = [
        ("a.PNG", "png", b"\x89PNG"),
        ("a.svg", "svg", b"<"),
        ("a.gif", "gif", b"GIF89a"),
        ("a.txt", "bfile", b"1 8\n"),
        ("a.csv", "csv", b"step,square,x,y\n"),
        ("a.json", "json", b"{"),
    ];
    sandbox.run(&(line.clone() + &formats.map(|(name, ..)| format!(" -o {name}")).concat()), 0);
    for (name, format, opening) in formats {
        assert!(sandbox.read(name).starts_with(opening), "{name}");
        for flags in ["--jobs 1", "--jobs 3 -o -"] {
            let printed = sandbox.run(&format!("{line} --format {format} {flags}"), 0).stdout;
            assert!(printed == sandbox.read(name), "{name} with {flags}");
        }
    }
    assert_eq!(sandbox.list(".").len(), formats.len());
}

#[test]
fn missing_folders_are_made() {
    let sandbox = Sandbox::new();
    sandbox.run("walk --max-steps 1 -o 'new folder/Daniël/b 1.txt'", 0);
    assert_eq!(sandbox.text("new folder/Daniël/b 1.txt"), "1 1\n2 10\n");
    assert_eq!(sandbox.list("new folder/Daniël"), ["b 1.txt"]);
}

#[test]
fn a_source_is_not_overwritten_by_default() {
    for (line, name) in [(SHORT, "walk.png"), ("render A316667", "A316667.png")] {
        let sandbox = Sandbox::new();
        sandbox.run(&format!("{line} --size 160x90"), 0);
        sandbox.write("recipe.toml", format!("source = '{name}'"));
        let original = sandbox.read(name);
        for source in [name, &format!("./{name}"), "recipe.toml"] {
            sandbox.run(&format!("render {source} --size 200x100"), 0);
            assert!(sandbox.read(name) == original, "{source}");
        }
        let others =
            sandbox.list(".").into_iter().filter(|new| new != name && new != "recipe.toml");
        assert_eq!(others.map(|new| sandbox.size(&new)).collect::<Vec<_>>(), [(200, 100)]);
        sandbox.run(&format!("render {name} --size 320x180 -o {name}"), 0);
        assert_eq!(sandbox.size(name), (320, 180));
    }
}

#[test]
fn the_summary_gives_both_counts_and_quiet_silences_it() {
    let sandbox = Sandbox::new();
    let said = sandbox.stderr("walk --format bfile", 0);
    for part in ["trapped", "2084", "2,015 steps", "2,016 squares"] {
        assert!(said.contains(part), "{said}");
    }
    assert_eq!(sandbox.stderr("walk --quiet -o b.txt", 0), "");
    assert_eq!(sandbox.stdout("walk -q --format bfile"), sandbox.text("b.txt"));
    sandbox.fails("walk --quiet --start 0", 2, &["--start 0"]);
}

#[test]
fn a_sweep_states_its_budget() {
    let line = "sweep --starts 1..9 --max-steps 1234 --format bfile";
    assert!(Sandbox::new().stderr(line, 0).contains("1,234"));
}

#[test]
fn a_log_file_gets_no_progress_bar_or_colour() {
    let sandbox = Sandbox::new();
    for (line, code) in [("sweep --starts 1..30000 -o b.txt", 0), ("walk --start 0", 2)] {
        let said = sandbox.stderr(line, code);
        assert!(!said.is_empty() && !said.contains(['\r', '\x1b']), "{said:?}");
    }
}

#[test]
fn options_with_no_effect_are_accepted() {
    let sandbox = Sandbox::new();
    let idle = "--theme light --fps 10 --labels none --prefer min:number,max:divisors";
    let with_idle = sandbox.stdout(&format!("{SHORT} {idle} --format csv"));
    assert_eq!(with_idle, sandbox.stdout(&format!("{SHORT} --format csv")));
}
