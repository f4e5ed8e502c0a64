//! Axes, papers and lines with a unit.

use hoofprint::{Error, Figure, Length, Rule, Style, Walk};

use crate::support::Sandbox;

#[test]
fn a_style_has_axes_and_a_line_in_points() -> Result<(), Error> {
    let walk = Walk::new(&Rule::new())?;
    let image = |style: Style| Figure::new(walk.clone(), &style.size(320, 240).dpi(144))?.image();
    let in_points = image(Style::new().line_width_in(Length::Points(1.5)))?;
    assert!(in_points == image(Style::new().line_width(3.0))?);
    assert!(in_points != image(Style::new().line_width(3.0).axes(true))?);
    Ok(())
}

#[test]
fn the_command_knows_papers() {
    let sandbox = Sandbox::new();
    for (paper, size) in [("A6", (105, 148)), ("A4-landscape", (297, 210)), ("letter", (216, 279))]
    {
        let flags = format!("--size {paper} --dpi 127 --axes --line-width 0.5pt");
        sandbox.stdout(&format!("walk --max-steps 9 {flags} -o {paper}.png"));
        let pixels = image::image_dimensions(sandbox.path(&format!("{paper}.png"))).unwrap();
        // There are five pixels to a millimetre.
        assert_eq!(((pixels.0 + 2) / 5, (pixels.1 + 2) / 5), size);
    }
}
