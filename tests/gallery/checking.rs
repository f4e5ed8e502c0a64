//! The whole file is checked before anything is drawn.

use crate::folder::{KNIGHT, assert_says, refusal};

/// The error for a sound entry followed by a walk that has `lines` from line 7 on.
fn second_entry(lines: &str) -> String {
    refusal(&format!("{KNIGHT}[[picture]]\ncommand = 'walk'\n{lines}\n"))
}

#[test]
fn a_misspelt_key_shows_its_line_and_the_right_key() {
    let cases = [
        ("thme = 'light'", "theme"),
        ("ouput = 'a.png'", "output"),
        ("each.strat = [1, 2]", "start"),
        ("[default]", "defaults"),
    ];
    for (line, key) in cases {
        let said = second_entry(line);
        assert_says(&said, &["gallery.toml", "line 7", line]);
        assert_says(&said.replace(line, ""), &[key]);
    }
}

#[test]
fn a_wrong_value_shows_its_line_and_the_remedy() {
    let cases = [
        ("theme = 'drak'", "dark"),
        ("each.theme = ['dark', 'ligth']", "light"),
        ("start = [780, 42]", "each.start"),
        ("each.start = 8", "[780, 42]"),
        ("each.start = []", "[780, 42]"),
        ("size = '900000x900000'", "limit"),
        ("output = 'a.tiff'", ".png"),
        ("output = 'a-{start}.png'", "each"),
        ("size = 64x48", "TOML"),
    ];
    for (line, remedy) in cases {
        assert_says(&second_entry(line), &["gallery.toml", "line 7", line, remedy]);
    }
}

#[test]
fn an_entry_that_makes_no_sense_is_found_too() {
    let cases = [
        ("command = 'walk'", "needs an output"),
        ("command = 'sweep'\noutput = 'a.png'", "starts"),
        ("command = 'sweep'\nstarts = '1..9'\noutput = 'a.gif'", "no animation"),
        ("source = 'A000045'\noutput = 'a.png'", "A000045"),
        ("source = 'absent.txt'\noutput = 'a.png'", "absent.txt"),
        ("command = 'walk'\neach.start = [1, 0]\noutput = '{start}.png'", "start"),
    ];
    for (entry, told) in cases {
        assert_says(&refusal(&format!("{KNIGHT}[[picture]]\n{entry}")), &["line ", told]);
    }
}

#[test]
fn an_option_above_the_tables_is_sent_to_the_defaults() {
    assert_says(&refusal(&format!("theme = 'dark'\n{KNIGHT}")), &["line 1", "under [defaults]"]);
}

#[test]
fn a_file_with_no_entry_is_refused() {
    assert_says(&refusal("[defaults]\ntheme = 'dark'"), &["[[picture]]"]);
}

#[test]
fn two_entries_cannot_share_an_output() {
    // Many file systems take two spellings for one file.
    for name in ["knight.png", "./knight.png", "KNIGHT.png"] {
        assert_says(&second_entry(&format!("output = '{name}'")), &["line 7", "line 1", name]);
    }
    let repeats = [
        "output = ['a.png', 'a.png']",
        "each.start = [1, 2]\noutput = 'a.png'",
        "output = ['f/%02d.png', 'f/03.png']",
        "output = ['f/03.png', 'f/%02d.png']",
        "output = ['f/%d.png', 'f/%02d.png']",
        // One name cannot be both a file and a folder.
        "output = 'knight.png/a.png'",
        "output = ['a.png/b.png', 'a.png']",
    ];
    for lines in repeats {
        assert_says(&second_entry(lines), &["rename"]);
    }
}

#[test]
fn the_page_s_own_names_are_taken() {
    for name in ["index.html", "thumbnails/knight.png.png"] {
        assert_says(
            &second_entry(&format!("output = '{name}'\nformat = 'png'")),
            &["line 7", "page"],
        );
    }
}

#[test]
fn the_entries_are_counted_after_each() {
    let values: Vec<u32> = (1..=101).collect();
    let said = second_entry(&format!(
        "each.start = {values:?}\neach.max-steps = {values:?}\noutput = '{{start}}-{{max-steps}}.png'"
    ));
    assert_says(&said, &["line 5", "limit", "10,000"]);

    // These combinations pass 2^64, so they must be counted without being made or wrapping.
    let keys =
        ["start", "max-steps", "visits", "radius", "to", "fps", "plays", "offset", "cell", "hold"];
    let each: String = keys.iter().map(|key| format!("each.{key} = {values:?}\n")).collect();
    assert_says(&second_entry(&format!("{each}output = 'a.png'")), &["limit", "10,000"]);
}

#[test]
fn each_is_not_advised_for_a_misspelt_item_of_a_list() {
    let said = second_entry("prefer = ['max:divisors', 'min:numbr']");
    assert!(said.contains("number") && !said.contains("each."), "{said}");
}

#[test]
#[cfg(unix)]
fn a_name_that_windows_forbids_gets_a_warning() {
    use crate::folder::{DRAW, prepared};

    let said = |name: &str| prepared(KNIGHT.replace("knight.png", name)).stderr(DRAW, 0);
    for name in ["max:divisors.png", "why?.png", "aux.png", "Com1/a.png", "etc./a.png"] {
        assert_says(&said(name), &["warning", "line 1", "Windows", name]);
    }
    assert!(!said("console/a b.png").contains("warning"));
}
