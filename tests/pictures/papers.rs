//! Sizes in print, hidden parts, marks, highlights and close-ups.

use crate::pixels::*;
use crate::support::Sandbox;

const BLOCKER: Color = [0x2f, 0x8b, 0xff, 255];
const START: Color = [0x19, 0xc8, 0x5a, 255];

#[test]
fn a_size_in_print_is_kept_in_each_format() {
    for (size, pixels) in [
        ("--size 85mmx60mm", (1004, 709)),
        ("--size 2inx72pt --dpi 100", (200, 100)),
        ("--size 2.54cmx5.08cm --dpi 200", (200, 400)),
    ] {
        assert_eq!(draw(&format!("walk {size}")).dimensions(), pixels, "{size}");
    }
    let bytes = output("walk --width 3.3in", "png");
    let reader = ::png::Decoder::new(std::io::Cursor::new(&bytes)).read_info().unwrap();
    assert_eq!(reader.info().width, 990);
    // 300 to the inch, by the metre.
    assert_eq!(reader.info().pixel_dims.unwrap().xppu, 11_811);
    let pdf = output("walk --size 3inx2in", "pdf");
    assert!(String::from_utf8_lossy(&pdf).contains("/MediaBox[0 0 216 144]"));
}

#[test]
fn the_height_follows_from_what_is_shown() {
    let height = |hidden: &str| draw(&format!("walk --width 3.3in --dpi 100 {hidden}")).height();
    let whole = height("");
    for part in ["title", "caption", "legend", "bars", "close-ups"] {
        assert!(height(&format!("--hide {part}")) < whole, "{part}");
    }
    assert!(height("--font-size 10pt") > whole);
    assert!(height(&format!("--caption '{}'", "a long caption ".repeat(20))) > whole);
}

#[test]
fn a_width_replaces_the_size_of_a_source() {
    let sandbox = Sandbox::new();
    sandbox.write("a.toml", "source = 'A316667'\nsize = '640x360'");
    sandbox.run("render a.toml --width 500 -o a.png", 0);
    assert_eq!(png(&sandbox.read("a.png")).width(), 500);
}

#[test]
fn a_figure_is_redrawn_from_its_pdf() {
    let sandbox = Sandbox::new();
    let line = "render A333714 --theme light --width 3.3in --hide title \
                --mark 'a(308):the only prime' --mark end --highlight 'n % 2' --close-up step=112";
    sandbox.run(&format!("{line} -o a.pdf"), 0);
    sandbox.run("render a.pdf -o b.pdf", 0);
    assert!(sandbox.read("a.pdf") == sandbox.read("b.pdf"));
}

#[test]
fn a_mark_is_drawn_on_its_square() {
    // Square 2 is right of the middle, square 4 above it, and square 8 under it.
    let bare = "walk --plain --crop=-20,-20,20,20 --cell 10";
    for (square, cell) in
        [("2", (215.0, 205.0)), ("a(2)", (225.0, 215.0)), ("(0,9)", (205.0, 115.0))]
    {
        let (plain, marked) = (draw(bare), draw(&format!("{bare} --mark '{square}:x'")));
        let changed = |x: f64, y: f64| color_at(&plain, (x, y)) != color_at(&marked, (x, y));
        let radius = 5.0;
        let ring = [(radius, 0.0), (-radius, 0.0), (0.0, radius), (0.0, -radius)];
        assert!(ring.iter().all(|(x, y)| changed(cell.0 + x, cell.1 + y)), "{square}");
    }
}

#[test]
fn a_highlight_is_on_the_rows_where_it_is_true() {
    let bare = "walk --plain --crop=-20,-20,20,20 --cell 10";
    let (plain, marked) =
        (draw(bare), draw(&format!("{bare} --highlight 'step > 0 && x == 7 && y == 3'")));
    let changed =
        plain.enumerate_pixels().filter(|(x, y, pixel)| *pixel != marked.get_pixel(*x, *y));
    let changed: Vec<Place> =
        changed.map(|(x, y, _)| (f64::from(x) + 0.5, f64::from(y) + 0.5)).collect();
    assert!(apart(middle(&changed), (275.0, 175.0)) < 1.0);
}

#[test]
fn a_close_up_of_a_step_shows_the_board_as_it_was() {
    // The knight's blockers are not marked before it is trapped.
    let side = |place: &str| {
        let picture = draw(&format!("walk --hide legend --close-up {place}"));
        image::imageops::crop_imm(&picture, 1100, 0, 820, 1080).to_image()
    };
    assert!(has(&side("end"), BLOCKER) && !has(&side("step=2015"), BLOCKER));
    assert!(has(&side("step=2"), START) && !has(&side("end"), START));
}

#[test]
fn a_users_words_never_become_markup() {
    let words = r#"</text><script>x</script> ) Tj & "q""#;
    let line = format!("walk --caption '{words}' --mark 'end:{words}'");
    let svg = String::from_utf8(output(&line, "svg")).unwrap();
    assert!(!svg.contains("<script") && !svg.contains("<text"));
    assert!(resvg::usvg::Tree::from_str(&svg, &Default::default(), &Default::default()).is_ok());
}

#[test]
fn what_cannot_be_drawn_is_named() {
    let sandbox = Sandbox::new();
    let many = "--close-up 1 ".repeat(7);
    for (options, words) in [
        ("--mark 961", "--mark 961: the walk never lands there"),
        ("--mark step=2016", "2,015"),
        ("--mark middle", "middle"),
        ("--mark 2084 --steps 0..9", "the picture shows steps 0 to 9"),
        ("--mark end --crop=-3,-3,3,3", "outside --crop"),
        ("--highlight 'isprim(n)'", "isprime"),
        ("--hide titel", "title"),
        ("--width 3.3furlongs", "mm"),
        ("--width 400in", "50,000"),
        ("--width 3in --size 3inx2in", "give one"),
        ("--font-size 1", "--font-size"),
        (&many, "limit"),
    ] {
        let said = sandbox.stderr(&format!("walk {options} -o a.png"), 2);
        assert!(said.contains(words), "{options}: {said}");
    }
    assert!(sandbox.list("").is_empty());
    for (options, words) in
        [("--width 85", "write 85mm"), ("--width 3in --font-size 8", "write 8pt")]
    {
        assert!(sandbox.stderr(&format!("walk {options} -o a.pdf"), 0).contains(words));
    }
    let said = sandbox.stderr("walk --mark end:馬 --size 640x360 -o a.png", 0);
    assert!(said.contains("--mark: the font has no `馬`"), "{said}");
}
