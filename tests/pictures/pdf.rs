//! The PDF, as qpdf and poppler read it.

use std::process::Command;

use image::RgbaImage;

use crate::pixels::*;
use crate::support::{Sandbox, words};

/// The standard output of another program, which must succeed and warn of nothing.
fn tool(sandbox: &Sandbox, line: &str) -> Vec<u8> {
    let words = words(line);
    let mut command = Command::new(&words[0]);
    let output = command.args(&words[1..]).current_dir(sandbox.folder()).output().unwrap();
    let said = String::from_utf8_lossy(&output.stderr);
    assert!(output.status.success() && said.is_empty(), "{line}: {said}");
    output.stdout
}

fn said(sandbox: &Sandbox, line: &str) -> String {
    String::from_utf8(tool(sandbox, line)).unwrap()
}

fn rendered(sandbox: &Sandbox, dpi: u32) -> RgbaImage {
    png(&tool(sandbox, &format!("pdftoppm -png -r {dpi} a.pdf")))
}

#[test]
fn a_size_in_pixels_has_96_to_the_inch() {
    let pdf = String::from_utf8_lossy(&output("walk --size 960x480", "pdf")).into_owned();
    assert!(pdf.starts_with("%PDF-") && pdf.contains("/MediaBox[0 0 720 360]"));
}

#[test]
fn it_has_the_version_that_pdftex_takes_and_nothing_translucent() {
    for subject in [
        "render A316667",
        "distance --piece camel --radius 5",
        "sweep --board diagonal --starts 1..5000",
        "distance --board hex --radius 200",
    ] {
        let pdf = output(&format!("{subject} --size 640x360"), "pdf");
        let pdf = String::from_utf8_lossy(&pdf);
        assert!(pdf.starts_with("%PDF-1.5"), "{subject}");
        assert!(["/SMask", "/ca ", "/CA "].iter().all(|key| !pdf.contains(key)), "{subject}");
    }
}

#[test]
fn a_page_past_the_largest_is_scaled_down_with_a_warning() {
    // 14,400 points are 19,200 pixels.
    for (size, page, is_scaled) in
        [("19200x9600", "14400 7200", false), ("9600x38400", "3600 14400", true)]
    {
        let sandbox = Sandbox::new();
        let said = sandbox.stderr(&format!("walk --max-steps 5 --plain --size {size} -o a.pdf"), 0);
        let pdf = String::from_utf8_lossy(&sandbox.read("a.pdf")).into_owned();
        assert!(pdf.contains(&format!("/MediaBox[0 0 {page}]")), "{size}");
        assert_eq!(said.contains("scaled down to 50%"), is_scaled, "{said}");
    }
}

#[test]
#[ignore = "needs poppler"]
fn its_eps_keeps_text_and_lines() {
    let sandbox = Sandbox::new();
    for (subject, images) in [("render A316667", 0), ("distance --board hex --radius 200", 1)] {
        sandbox.run(&format!("{subject} --theme light --width 3.1in -o a.pdf"), 0);
        let eps = String::from_utf8_lossy(&tool(&sandbox, "pdftops -eps a.pdf -")).into_owned();
        assert!(eps.contains("] Tj\n"), "{subject}");
        assert_eq!(eps.matches("\npdfIm\n").count(), images, "{subject}");
    }
}

#[test]
fn only_a_line_past_the_limit_becomes_an_image() {
    for (steps, has_image) in [(150_000, false), (200_001, true)] {
        let line = format!("walk --visits 3 --max-steps {steps} --plain --size 200x200");
        for (format, image) in [("pdf", "/Subtype/Image"), ("svg", "<image")] {
            let text = String::from_utf8_lossy(&output(&line, format)).into_owned();
            assert_eq!(text.contains(image), has_image, "{steps} steps as {format}");
        }
    }
}

#[test]
#[ignore = "needs qpdf and poppler"]
fn it_is_valid_and_looks_like_the_png() {
    let sandbox = Sandbox::new();
    for subject in [
        "render A316667",
        "render A333714 --theme light",
        "render A307422 --start 8",
        "distance --to 13",
        "distance --board hex --radius 5",
        "distance --radius 500",
        "sweep --board diagonal --starts 1..5000",
    ] {
        sandbox.run(&format!("{subject} --size 960x540 -o a.pdf -o a.png"), 0);
        tool(&sandbox, "qpdf --check a.pdf");
        let (vectors, pixels) = (rendered(&sandbox, 96), png(&sandbox.read("a.png")));
        let (likeness, far) =
            (decibels(&vectors, &pixels), share_differing(&vectors, &pixels, 128));
        assert!(likeness >= 25.0 && far <= 0.004, "{subject}: {likeness:.1} dB, {far} far apart");
    }
}

#[test]
#[ignore = "needs poppler"]
fn the_page_never_shows_between_cells() {
    let sandbox = Sandbox::new();
    // The heatmap has no green, and the page nothing else.
    sandbox.write("t.toml", "background = 'lime'\nramp = ['red', 'blue']");
    sandbox.run("distance --radius 20 --cell 7 --plain --markers none --theme t.toml -o a.pdf", 0);
    let picture = rendered(&sandbox, 131);
    let side = picture.width();
    let inner = image::imageops::crop_imm(&picture, side / 8, side / 8, side / 4, side / 4);
    // Between red and blue, Oklab passes through a green of 83.
    assert!(inner.to_image().pixels().all(|pixel| pixel[1] < 90));
}

#[test]
#[ignore = "needs poppler"]
fn its_words_are_text_in_embedded_fonts() {
    let sandbox = Sandbox::new();
    let title = r"Daniël) Tj \(♞ endstream";
    sandbox.run(&format!("render A316667 --title '{title}' -o a.pdf"), 0);
    let text = said(&sandbox, "pdftotext -enc UTF-8 a.pdf -");
    assert_eq!(text.matches(title).count(), 1, "{text}");
    assert!(text.contains("2084") || text.contains("2,084"), "{text}");
    assert!(said(&sandbox, "pdfinfo -enc UTF-8 a.pdf").contains(title));
    let fonts = said(&sandbox, "pdffonts a.pdf");
    let fonts: Vec<&str> = fonts.lines().skip(2).collect();
    assert_eq!(fonts.len(), 3);
    // Embedded, a subset, and with a map to Unicode.
    assert!(fonts.iter().all(|font| font.contains("yes yes yes") && !font.contains("Type 3")));
}

#[test]
#[ignore = "needs poppler"]
fn images_have_the_resolution_of_print() {
    let sandbox = Sandbox::new();
    for subject in ["distance --radius 500", "walk --visits 3 --max-steps 300000"] {
        sandbox.run(&format!("{subject} --plain --size 200x200 -o a.pdf"), 0);
        let list = said(&sandbox, "pdfimages -list a.pdf");
        let dpi = list.lines().nth(2).unwrap().split_whitespace().nth(12).unwrap();
        assert!(dpi.parse::<u32>().unwrap() >= 300, "{list}");
    }
}
