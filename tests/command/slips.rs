//! Requests that could be taken in a way that the user did not mean.

use crate::support::Sandbox;

#[test]
fn a_trace_is_never_replaced_by_data() {
    let sandbox = Sandbox::new();
    sandbox.write("mine.txt", "1, 10, 3");
    sandbox.write("recipe.toml", "source = 'mine.txt'\noutput = 'mine.txt'");
    for line in ["render recipe.toml", "render mine.txt -o ./mine.txt"] {
        assert!(sandbox.stderr(line, 2).contains("is the source"));
        assert_eq!(sandbox.read("mine.txt"), b"1, 10, 3");
    }
}

#[test]
fn only_a_whole_pattern_in_a_png_name_makes_frames() {
    let sandbox = Sandbox::new();
    sandbox.run("walk --size 64x48 -o top50%done.png", 0);
    assert!(sandbox.stderr("walk -o f%03d.gif", 2).contains("frames are PNG"));
    assert!(sandbox.stderr("walk -o f%d.png -o f1.png", 2).contains("twice"));
    assert_eq!(sandbox.list("."), ["top50%done.png"]);
}

#[test]
fn a_recipe_without_a_command_is_what_its_keys_ask_for() {
    let sandbox = Sandbox::new();
    sandbox.write("sweep.toml", "board = 'diagonal'\nstarts = '1..2'");
    sandbox.write("distance.toml", "radius = 0");
    assert_eq!(sandbox.stdout("render sweep.toml --format bfile"), "1 1378\n2 66\n");
    assert_eq!(sandbox.stdout("render distance.toml --format bfile"), "1 0\n");
}

#[test]
fn a_caption_says_when_numerals_are_not_squares() {
    let sandbox = Sandbox::new();
    let says_so = |rule: &str| {
        let line = format!("walk {rule} --labels values --max-steps 9 --format svg");
        sandbox.stdout(&line).contains("cells show values")
    };
    assert!(says_so("--prefer min:digit-stream"));
    assert!(!says_so("--prefer min:number") && !says_so("--prefer min:gap"));
}

#[test]
fn a_compound_is_called_by_its_parts_names() {
    let sandbox = Sandbox::new();
    for (piece, words) in
        [("knight+0,1", "wazir-knight compound"), ("1,2+1,7", "(1,2 + 1,7)-leaper")]
    {
        let svg = sandbox.stdout(&format!("walk --piece {piece} --max-steps 9 --format svg"));
        assert!(svg.contains(&format!("<title>A {words} still moving")), "{piece}");
    }
}

#[test]
fn an_empty_recipe_is_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("recipe.toml", "# nothing yet\n");
    assert!(sandbox.stderr("render recipe.toml", 2).contains("empty"));
}

#[test]
fn two_spellings_of_one_key_are_refused() {
    let sandbox = Sandbox::new();
    sandbox.write("recipe.toml", "color-by = 'step'\ncolour_by = 'none'");
    assert!(sandbox.stderr("render recipe.toml", 2).contains("line 2: `color-by` is set twice"));
}

#[test]
fn a_long_hold_leaves_the_animation_whole() {
    let said =
        Sandbox::new().stderr("walk --animation draw --hold 600 --fps 1 --size 64x48 -o a.gif", 0);
    assert!(said.contains("10 frames, 609 s"), "{said}");
}

#[test]
fn a_trace_is_judged_by_the_visits_that_it_makes() {
    let sandbox = Sandbox::new();
    // A king circles square 1, returns to 2, and ends on 1 with all its neighbours visited.
    sandbox.write("once.txt", "2, 3, 4, 5, 6, 7, 8, 9, 1");
    sandbox.write("twice.txt", "2, 3, 4, 5, 6, 7, 8, 9, 2, 1");
    assert!(sandbox.stdout("render once.txt --format json").contains("\"trapped\""));
    assert!(sandbox.stdout("render twice.txt --format json").contains("\"still-moving\""));
}

#[test]
fn many_threads_do_not_starve_a_sweep_of_memory() {
    // A307422's table: 72t² + 222t + 170 ends on 72t² + 738t + 1891, here for t = 150.
    let line =
        "sweep --board diagonal --starts 1653470..1653470 --format bfile --max-memory 60MB -j 32";
    assert_eq!(Sandbox::new().stdout(line), "1653470 1732591\n");
}

#[test]
fn a_long_leapers_route_is_the_lowest_however_far_it_strays() {
    // The sixth step, by a search with no bounds at all.
    let squares = Sandbox::new()
        .stdout("distance --piece 1,10 --start 998501 --to 998502 --offset 0 --format bfile");
    assert!(squares.contains("\n6 978567\n"), "{squares}");
}

#[test]
fn a_misplaced_flag_is_told_where_it_belongs() {
    let sandbox = Sandbox::new();
    sandbox.fails("walk --vary visits=1..2", 2, &["for other commands", "sweep", "compare"]);
    sandbox.fails("render A316667 --slides", 2, &["write --animation slides"]);
    sandbox.fails("gallery g.toml -o site", 2, &["with --out"]);
    for (line, commands) in [("walk --force", ": gallery"), ("list -o a", ": render, walk")] {
        let said = sandbox.stderr(line, 2);
        assert!(said.contains(commands) && !said.contains("Usage"), "{said}");
    }
    sandbox.fails("--start 8 walk", 2, &["goes after one of these commands: render, walk"]);
    sandbox.fails("walk --piece knight,king", 2, &["+ joins pieces"]);
    let endless = crate::checks::ENDLESS;
    sandbox.fails(&format!("{endless} --explain start"), 2, &["no step leads there"]);
    sandbox.fails(&format!("{endless} --width 60in -o a.webp"), 2, &["16,383"]);
}
