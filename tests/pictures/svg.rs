//! The SVG, as an independent renderer draws it.

use image::{Rgba, RgbaImage};
use resvg::tiny_skia::{Pixmap, Transform};
use resvg::usvg::{Options, Resolvers, Tree, roxmltree};

use crate::pixels::*;

fn rendered(svg: &[u8]) -> RgbaImage {
    zoomed(svg, 1.0)
}

fn zoomed(svg: &[u8], zoom: f32) -> RgbaImage {
    let tree = Tree::from_data(svg, &Options::default(), &Resolvers::default()).unwrap();
    let size = tree.size().to_int_size().scale_by(zoom).unwrap();
    let mut pixmap = Pixmap::new(size.width(), size.height()).unwrap();
    resvg::render(&tree, Transform::from_scale(zoom, zoom), &mut pixmap.as_mut());
    RgbaImage::from_fn(size.width(), size.height(), |x, y| {
        let color = pixmap.pixel(x, y).unwrap().demultiply();
        Rgba([color.red(), color.green(), color.blue(), color.alpha()])
    })
}

/// Two renderers smooth edges differently, so only a few pixels may be far apart.
fn check(subject: &str) {
    check_within(subject, 0.000_1);
}

fn check_within(subject: &str, most_far: f64) {
    let line = format!("{subject} --size 961x541");
    let (vectors, pixels) = (rendered(&output(&line, "svg")), draw(&line));
    let (likeness, far) = (decibels(&vectors, &pixels), share_differing(&vectors, &pixels, 96));
    assert!(likeness >= 32.0 && far <= most_far, "{subject}: {likeness:.1} dB, {far} far apart");
}

#[test]
fn a_path_matches_the_png() {
    check("render A316667");
    check("render A333714 --theme light");
    // resvg draws a line of one pixel or less as a hairline, which is fainter on a slant.
    check("render A307422 --start 780 --theme classic --line-width 1.5");
    check("render A307422 --start 8953");
    check("walk --crop=-9,-9,12,25");
    // The pixel or two of a join have the earlier step's colour in a PNG, and the later one's here.
    // All directions differ in grey, so every join counts as far apart.
    check_within("walk --color-by direction --crop=-9,-9,12,25", 0.002);
}

#[test]
fn a_path_that_the_png_shades_matches_it_from_afar() {
    // The one is lines and the other an image, and both are finer than the PNG.
    for steps in [150_000, 250_000] {
        let line = format!("walk --visits 2 --max-steps {steps} --size 961x541");
        // Zoomed, so that resvg draws no faint hairlines.
        let both = [zoomed(&output(&line, "svg"), 4.0), draw(&line)];
        let [vectors, pixels] = both.map(|picture| image::imageops::thumbnail(&picture, 96, 54));
        let likeness = decibels(&vectors, &pixels);
        assert!(likeness >= 24.0, "{steps} steps: {likeness:.1} dB");
    }
}

#[test]
fn a_numbered_board_matches_the_png() {
    check("render A307422 --start 8");
}

#[test]
fn hexagons_match_the_png() {
    check("walk --board hex --max-steps 20");
    check("distance --board hex --radius 5");
}

#[test]
fn heatmaps_match_the_png() {
    check("distance --to 13");
    check("distance --radius 40");
    check("distance --radius 500");
}

#[test]
fn maps_match_the_png() {
    check("sweep --starts 1..100");
    check("sweep --board diagonal --starts 1..5000");
}

#[test]
fn a_clear_background_stays_clear() {
    let picture = rendered(&output("walk --size 320x240 --background transparent", "svg"));
    assert!(picture.get_pixel(0, 0)[3] == 0 && has(&picture, START));
}

#[test]
fn the_title_never_becomes_markup() {
    for title in ["Daniël & <b> ♞", "</title><script>alert(1)</script>", "]]> \"&amp;\" <!--"] {
        let svg =
            String::from_utf8(output(&format!("walk --size 640x360 --title '{title}'"), "svg"))
                .unwrap();
        let document = roxmltree::Document::parse(&svg).unwrap();
        let named = |name| document.descendants().filter(move |node| node.has_tag_name(name));
        assert_eq!(named("title").map(|node| node.text()).collect::<Vec<_>>(), [Some(title)]);
        // Glyphs are outlines, so there is no text element to need a font.
        assert_eq!(["b", "script", "text"].map(|name| named(name).count()), [0; 3]);
    }
}

fn text(line: &str) -> String {
    String::from_utf8(output(line, "svg")).unwrap()
}

#[test]
fn figures_in_one_page_share_no_id() {
    let lines = ["walk", "walk --theme light", "distance --radius 3"];
    let figures = lines.map(|line| text(&format!("{line} --size 640x360")));
    let mut ids: Vec<&str> = figures.iter().flat_map(|svg| svg.split(" id=\"").skip(1)).collect();
    ids.iter_mut().for_each(|id| *id = id.split_once('"').unwrap().0);
    // Nothing refers to the recipe's.
    ids.retain(|id| *id != "hoofprint-recipe");
    let different: std::collections::HashSet<_> = ids.iter().collect();
    assert!(ids.len() > 30 && different.len() == ids.len());
}

#[test]
fn a_fine_pattern_is_a_small_image_of_crisp_cells() {
    let svg = text("board --value 'isprime(n)' --radius 300");
    assert!(svg.len() < 2_000_000, "{} bytes", svg.len());
    assert!(svg.contains(r#"style="image-rendering:pixelated""#));
    // Odd and even squares make a chequer, whose cells are 2.46 pixels wide here.
    let svg = output("board --value n%2 --radius 30 --plain --size 150x150", "svg");
    let picture = zoomed(&svg, 4.0);
    let centre = |cell: u32| (f64::from(cell) + 0.5) * 600.0 / 61.0;
    let row: Vec<Color> = (5..56).map(|x| color_at(&picture, (centre(x), centre(30)))).collect();
    assert!(row.windows(3).all(|cells| cells[0] == cells[2] && cells[0] != cells[1]), "{row:?}");
}

#[test]
fn very_many_dots_become_an_image_that_matches_the_png() {
    let line = |steps| {
        format!("walk --visits 2 --max-steps {steps} --highlight n%2 --plain --size 700x700")
    };
    assert!(!text(&line(2_000)).contains("<image"));
    let svg = text(&line(90_000));
    assert!(svg.contains("<image") && svg.matches("<path d=").count() < 100);
    let both = [rendered(svg.as_bytes()), draw(&line(90_000))];
    let [vectors, pixels] = both.map(|picture| image::imageops::thumbnail(&picture, 70, 70));
    assert!(decibels(&vectors, &pixels) >= 28.0, "{}", decibels(&vectors, &pixels));
}
