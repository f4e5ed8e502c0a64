//! Chapters, and a page for each click.

use crate::decode::Gif;
use crate::mp4::tool;
use crate::pixels::{BLOCKER, END, UNVISITED, draw, has, png};
use crate::support::Sandbox;

const KNIGHT: &str = "render A316667 --size 960x540";

fn slides(line: &str) -> Vec<image::RgbaImage> {
    let sandbox = Sandbox::new();
    sandbox.run(&format!("{line} --animation slides -o %02d.png"), 0);
    sandbox.list(".").iter().map(|name| png(&sandbox.read(name))).collect()
}

#[test]
fn slides_end_on_the_still_and_none_gives_the_end_away() {
    let all = slides(KNIGHT);
    // Two for the board, two for each slow step, three for the run, two for the trap, and the result.
    assert_eq!(all.len(), 2 + 2 * 3 + 3 + 2 + 1);
    assert!(all[all.len() - 1] == draw(KNIGHT));
    assert!(all.windows(2).all(|pair| pair[0] != pair[1]));
    for (place, slide) in all.iter().enumerate() {
        let from_end = all.len() - place;
        assert_eq!([END, BLOCKER].map(|color| has(slide, color)), [from_end <= 2; 2], "{place}");
        assert_eq!(has(slide, UNVISITED), from_end == 1, "{place}");
    }
}

#[test]
fn a_chapter_alone_has_the_slides_that_it_has_in_the_whole() {
    let all = slides(KNIGHT);
    for (chapter, places) in [("board", 0..2), ("rule", 2..8), ("trap", 11..13), ("result", 13..14)]
    {
        assert!(slides(&format!("{KNIGHT} --chapters {chapter}")) == all[places], "{chapter}");
    }
    assert_eq!(slides(&format!("{KNIGHT} --chapters rule --slow-steps 7")).len(), 14);
}

#[test]
fn any_chapters_of_any_walk_make_an_animation_of_the_duration() {
    let names = ["board", "rule", "run", "trap", "result"];
    let walks = [
        "--max-steps 0",
        "--board diagonal --start 8",
        "--walkers 2 --max-steps 50",
        "--backtrack",
    ];
    for chosen in 1..1_usize << names.len() {
        let chapters: Vec<&str> =
            (0..names.len()).filter(|bit| chosen >> bit & 1 == 1).map(|bit| names[bit]).collect();
        let walk = walks[chosen % walks.len()];
        let line =
            format!("walk {walk} --chapters {} --size 96x64 --duration 2", chapters.join(","));
        assert_eq!(Gif::of(&line).hundredths(), 200, "{line}");
    }
}

#[test]
fn without_the_result_an_animation_ends_where_its_chapters_do() {
    let last = Gif::of(&format!("{KNIGHT} --chapters board,rule --duration 1")).last_screen();
    assert!(!has(&last, END) && !has(&last, UNVISITED));
}

#[test]
fn wrong_chapters_and_slides_are_refused() {
    let cases = [
        ("walk --chapters none -o a.gif", "at least one"),
        ("walk --chapters trapp -o a.gif", "trap"),
        ("walk --slow-steps 101 -o a.gif", "limit is 100"),
        ("render A307422 --animation slides -o a.pdf", "animation"),
    ];
    for (line, words) in cases {
        let said = Sandbox::new().stderr(line, 2);
        assert!(said.contains(words), "{line}: {said}");
    }
}

#[test]
fn a_gif_of_many_frames_gets_a_note() {
    let said = |seconds: u32| {
        let line = format!(
            "walk --size 96x64 --animation draw --hold 0 --fps 50 --duration {seconds} -o a.gif"
        );
        Sandbox::new().stderr(&line, 0)
    };
    assert!(said(30).contains("slide software") && !said(19).contains("slide software"));
}

#[test]
#[ignore = "needs poppler and qpdf"]
fn a_pdf_has_a_page_for_each_slide_with_its_words_as_text() {
    let sandbox = Sandbox::new();
    sandbox.run("render A316667 --animation slides -o a.pdf", 0);
    tool(&sandbox, "qpdf", "--check a.pdf");
    let text = tool(&sandbox, "pdftotext", "a.pdf -");
    let pages: Vec<&str> = text.split_terminator('\u{c}').collect();
    assert_eq!(pages.len(), 14);
    assert!(pages[3].contains("It goes to 10"));
    let tells_end: Vec<bool> = pages.iter().map(|page| page.contains("2,015")).collect();
    assert_eq!(tells_end, [[false; 11].as_slice(), &[true; 3]].concat());
}
