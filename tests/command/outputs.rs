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
    let sandbox = Sandbox::new();
    let line = format!("{SHORT} --size 160x90 --duration 1");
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

#[test]
fn a_letter_that_the_font_lacks_gets_a_warning() {
    let sandbox = Sandbox::new();
    let said =
        |title: &str| sandbox.stderr(&format!("{SHORT} --size 320x180 --title '{title}'"), 0);
    for title in ["Ίππος ό ύ ώ ΐ ϊ Ώ", "5\u{202f}€, 2\u{2009}015\u{a0}‰", "„Кінь“ ґ\ta₁\n♞"]
    {
        assert!(!said(title).contains("warning"), "{title}");
    }
    for (title, code) in
        [("a 馬", "U+99AC"), ("馬 車", "(U+99AC), `車` (U+8ECA)"), ("a\u{3000}b", "U+3000")]
    {
        assert!(said(title).contains(code), "{title}");
    }
}

#[test]
fn a_no_break_space_in_a_recipe_is_named() {
    let sandbox = Sandbox::new();
    for line in ["start\u{a0}= 8", "start =\u{a0}8", "\u{a0}start = 8", "start = 8\u{202f}"] {
        sandbox.write("a.toml", format!("piece = 'king'\n{line}\n"));
        sandbox.fails("render a.toml", 2, &["line 2", "no-break space"]);
    }
    sandbox.write("a.toml", "title = 'a\u{a0}b' oops\n");
    assert!(!sandbox.stderr("render a.toml", 2).contains("no-break"));
}

#[test]
fn a_stored_title_is_one_line_of_ascii() {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{SHORT} --size 320x180 --title 'é\n\"\\n\u{fffd}𝔸' -o a.png"), 0);
    let line = r#"title = "\u00E9\u000A\"\\n\uFFFD\U0001D538""#;
    assert!(String::from_utf8_lossy(&sandbox.read("a.png")).lines().any(|stored| stored == line));
}
