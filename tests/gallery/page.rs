//! `index.html`.

use crate::folder::{DRAW, KNIGHT, assert_says, between, drawn, page, prepared, unescaped};
use crate::support::Sandbox;

const GALLERY: &str = r#"
[defaults]
size = "200x150"

[[picture]]
source = "A316667"
output = ["knight.png", "knight.csv"]

[[picture]]
source = "A316588"
piece = "1,3"
max-steps = 500
output = "odd names/50% #1 é?.png"

[[picture]]
command = "distance"
duration = 0.2
output = "wave/%03d.png"
"#;

/// The file that a relative address leads to.
fn file_at(address: &str) -> String {
    let address = unescaped(address);
    let mut parts = address.split(['#', '?']).next().unwrap().split('%');
    let mut bytes = parts.next().unwrap().as_bytes().to_vec();
    for part in parts {
        bytes.push(u8::from_str_radix(&part[..2], 16).unwrap());
        bytes.extend(part[2..].bytes());
    }
    format!("out/{}", String::from_utf8(bytes).unwrap())
}

fn attribute<'a>(tag: &'a str, name: &str) -> &'a str {
    between(tag, &format!(" {name}=\""), "\"")[0]
}

#[test]
fn the_page_loads_nothing_from_outside_and_its_links_work() {
    let gallery = drawn(GALLERY);
    let page = page(&gallery);
    for loader in ["<script", "<link", "<iframe", "@import", "url(", "srcset"] {
        assert!(!page.contains(loader), "{loader}");
    }
    let links = between(&page, " href=\"", "\"");
    let (outward, inward): (Vec<&str>, Vec<&str>) =
        links.iter().partition(|link| link.contains("//"));
    // With another piece, the second picture is no longer its entry's sequence.
    assert_eq!(outward, ["https://oeis.org/A316667"]);
    let addresses = inward.into_iter().chain(between(&page, " src=\"", "\""));
    let files: Vec<String> = addresses.map(file_at).collect();
    assert!(files.iter().all(|file| gallery.path(file).is_file()), "{files:?}");
    for name in ["knight.png", "knight.csv", "odd names/50% #1 é?.png", "wave/000.png"] {
        assert!(files.contains(&format!("out/{name}")), "no link to {name}");
    }
    assert_says(&page, &["<!DOCTYPE html>", "charset=\"utf-8\"", "width=device-width"]);
}

#[test]
fn thumbnails_are_drawn_at_twice_the_size_shown_and_have_alt_text() {
    let gallery = drawn(GALLERY);
    let page = page(&gallery);
    let tags = between(&page, "<img", ">");
    assert_eq!(tags.len(), 3);
    let pixels = |bytes: &[u8]| image::load_from_memory(bytes).unwrap().into_rgba8();
    let subjects = ["render A316667", "render A316588 --piece 1,3 --max-steps 500", "distance"];
    for (tag, subject) in tags.iter().zip(subjects) {
        let side = |name| 2 * attribute(tag, name).parse::<u32>().unwrap();
        let size = format!("{}x{}", side("width"), side("height"));
        assert_eq!(attribute(tag, "loading"), "lazy");
        let afresh = Sandbox::new()
            .run(&format!("{subject} --plain --font-size 24 --size {size} --format png"), 0);
        let thumbnail = gallery.read(&file_at(attribute(tag, "src")));
        assert!(pixels(&thumbnail) == pixels(&afresh.stdout), "{subject}");
    }
    for (tag, word) in tags.iter().zip(["A316667", "camel", "knight"]) {
        assert_says(attribute(tag, "alt"), &[word]);
    }
}

#[test]
fn titles_and_names_never_become_markup() {
    let title = "Daniël & <b> ♞ \" onload=\"x &lt;";
    let page = page(&drawn(format!(
        "title = '{title}'\n[[picture]]\ncommand = 'walk'\nsize = '64x48'\ntitle = '{title}'\noutput = \"<b>&'.png\""
    )));
    assert!(!page.contains("<b>") && !page.contains("\" onload"), "{page}");
    for element in ["title", "h1", "h2"] {
        let texts = between(&page, &format!("<{element}>"), &format!("</{element}>"));
        assert_eq!(texts.into_iter().map(unescaped).collect::<Vec<_>>(), [title]);
    }
    assert_says(&unescaped(attribute(between(&page, "<img", ">")[0], "alt")), &[title]);
}

#[test]
fn descriptions_sections_and_alt_text_stay_text() {
    let text = "</p><script>x</script> \" onload=\"x &amp;";
    let keys = ["section", "description", "alt"].map(|key| format!("{key} = '{text}'\n")).concat();
    let page = page(&drawn(format!("description = '{text}'\n{KNIGHT}{keys}")));
    assert!(!page.contains("<script") && !page.contains("\" onload"), "{page}");
    let paragraphs = between(&page, "<p>", "</p>").into_iter().map(unescaped);
    assert_eq!(paragraphs.take(2).collect::<Vec<_>>(), [text, text]);
    assert_eq!(unescaped(attribute(between(&page, "<img", ">")[0], "alt")), text);
    assert_says(&unescaped(between(&page, "<h2>", "</a>")[0]), &[text]);
}

#[test]
fn sections_gather_their_pictures_and_the_contents_lead_to_them() {
    let page = page(&drawn(
        r#"
        description = "One.\n\nTwo."
        [defaults]
        size = "64x48"
        [[picture]]
        each.start = [1, 2]
        each.piece = ["knight", "camel"]
        section = "The {piece}"
        output = "{piece}{start}.png"
        [[picture]]
        section = "the camel!"
        output = "other.png"
        [[picture]]
        output = "loose.png"
        "#,
    ));
    assert_says(&page, &["<p>One.</p>\n<p>Two.</p>"]);
    let anchors = between(&page, " id=\"", "\"").join(" ");
    assert_eq!(
        anchors,
        "loose-png the-knight knight1-png knight2-png the-camel camel1-png camel2-png \
         the-camel-2 other-png"
    );
    let contents = between(between(&page, "<nav", "</nav>")[0], "href=\"#", "\"");
    assert_eq!(contents, ["the-knight", "the-camel", "the-camel-2"]);
}

#[test]
fn an_animation_waits_in_a_fold_and_the_key_has_only_what_is_drawn() {
    let walk = KNIGHT.replace(".png", ".gif") + "duration = 0.2\nmarkers = ['start']";
    let moving = page(&drawn(walk));
    let fold = between(&moving, "</summary>", "</details>")[0];
    assert_eq!([attribute(fold, "src"), attribute(fold, "loading")], ["knight.gif", "lazy"]);
    assert!(moving.contains("Start</li>") && !moving.contains("Trapped</li>"));
    assert!(!page(&drawn(KNIGHT.replace("walk", "distance"))).contains("Start</li>"));
}

#[test]
fn a_key_that_nothing_fills_gets_one_warning() {
    let said = |title: &str| {
        let picture = KNIGHT.replace("knight", "{start}");
        prepared(format!("{picture}each.start = [1, 2]\ntitle = '{title}'")).stderr(DRAW, 0)
    };
    assert_eq!(
        said("From {strat}").matches("line 1: this picture does not set `strat`").count(),
        1
    );
    assert!(!said("From {start}, by {1, 2}").contains("warning"));
}
