//! Chapters and slides, from the library and the command. Add to it; never edit it to follow a change.

use hoofprint::{AnimationKind, Chapter, Error, Figure, Format, Recipe, Rule, Style, Walk};

use crate::support::Sandbox;

#[test]
fn slides_are_frames_and_pages() -> Result<(), Error> {
    let _ = [Chapter::Board, Chapter::Run, Chapter::Trap];
    let style = Style::new().size(320, 180).animation(AnimationKind::Slides);
    let style = style.chapters(&[Chapter::Rule, Chapter::Result]).slow_steps(2);
    let figure = Figure::new(Walk::new(&Rule::new())?, &style)?;
    let slides = figure.frames()?.collect::<Result<Vec<_>, _>>()?;
    // The candidates and the move of each slow step, and the result.
    assert_eq!(slides.len(), 5);
    assert_eq!(slides[4], figure.image()?);

    let mut pdf = Vec::new();
    figure.write(Format::Pdf, &mut pdf)?;
    let mut again = Vec::new();
    Recipe::from_picture(&pdf)?.write(Format::Pdf, &mut again)?;
    assert!(pdf.windows(8).any(|bytes| bytes == b"/Count 5") && pdf == again);
    Ok(())
}

#[test]
fn the_flags_keep_their_names() {
    let line =
        "walk --size 64x48 --animation slides --chapters board,rule,run,trap,result --slow-steps 1";
    assert!(Sandbox::new().stderr(&format!("{line} -o a.pdf"), 0).contains("slides"));
}
