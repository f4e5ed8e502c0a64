//! A program that styles and draws figures. Add to it; never edit it to follow a change.

use std::fmt::Debug;
use std::hash::Hash;

use hoofprint::{
    AnimationKind, Cell, Chapter, ColorBy, Colormap, CustomTheme, Distances, Error, Expression,
    Figure, Format, Frames, Labels, Length, Marker, Monitor, Part, Place, Recipe, Rule, Style,
    Theme, Walk,
};
use image::{Rgb, Rgba, RgbaImage};

#[test]
fn types_keep_their_traits_and_variants() {
    fn shared<T: Send + Sync + Debug + 'static>() {}
    fn settings<T: Clone + Default + Send + Sync + Debug + 'static>() {}
    fn names<T: Copy + Default + Eq + Hash + Send + Sync + Debug + 'static>(all: &[T]) {
        assert_eq!(all[0], T::default());
    }
    let _ = (shared::<Figure>, shared::<Length>, settings::<Style>, settings::<CustomTheme>);
    names(&[AnimationKind::Story, AnimationKind::Draw, AnimationKind::Slides]);
    names(&[Chapter::Board, Chapter::Rule, Chapter::Run, Chapter::Trap, Chapter::Result]);
    names(&[ColorBy::Step, ColorBy::Direction, ColorBy::Visits, ColorBy::None]);
    names(&[Colormap::Theme, Colormap::Viridis, Colormap::Magma, Colormap::Inferno]);
    names(&[Colormap::Theme, Colormap::Plasma, Colormap::Cividis, Colormap::Rainbow]);
    names(&[Labels::Auto, Labels::None, Labels::Squares, Labels::Values]);
    names(&[Marker::Start, Marker::End, Marker::Blockers, Marker::Unvisited]);
    names(&[Part::Title, Part::Caption, Part::Legend, Part::Bars, Part::CloseUps, Part::Narration]);
    for length in
        [Length::Pixels(9.0), Length::Inches(3.3), Length::Millimetres(85.0), Length::Points(8.0)]
    {
        assert_eq!(length.to_string().parse::<Length>().unwrap(), length);
    }
}

#[test]
fn a_figure_in_print() -> Result<(), Error> {
    let style = Style::new().theme(Theme::Light).dpi(100).font_size(Length::Points(9.0));
    let style = style.title("T").caption("C").hide(&[Part::Bars]).same_scale(false);
    let style = style.mark(Place::End, Some("here")).close_up(Place::Step(9));
    let style = style.highlight("isprime(n)".parse::<Expression>()?);
    let walk = Walk::new(&Rule::new())?;
    let column = Figure::new(walk.clone(), &style.clone().width(Length::Inches(3.0)))?;
    assert_eq!((column.size().0, column.title()), (300, "T"));
    assert!(column.caption().ends_with('C'));
    let page = style.page(Length::Inches(4.0), Length::Points(216.0));
    let figure = Figure::with_monitor(walk, &page, &Monitor::new())?;
    assert_eq!(figure.size(), (400, 300));
    for format in [Format::Png, Format::Svg, Format::Pdf, Format::Jpeg, Format::WebP] {
        let mut bytes = Vec::new();
        figure.write(format, &mut bytes)?;
        let recipe = Recipe::from_picture(&bytes)?;
        let again = Figure::new(recipe.compute(&Monitor::new())?, &recipe.style()?)?;
        assert!(format.is_picture() && again.image()? == figure.image()?, "{format:?}");
    }
    assert_eq!(figure.view((10.0, 10.0), 2.0, (64, 48))?.image()?.dimensions(), (64, 48));
    let heatmap = Figure::new(Distances::new(&Rule::new(), 3)?, &Style::new().size(100, 300))?;
    assert_eq!(figure.beside(&heatmap)?.size(), (500, 300));
    Ok(())
}

#[test]
fn a_bare_board_and_its_frames() -> Result<(), Error> {
    let style = Style::default().plain(true).cell(10.0).crop(Cell::new(-2, -2), Cell::new(2, 2));
    let style = style.steps(0..=9).color_by(ColorBy::None).colormap(Colormap::Viridis);
    let style = style.line_width(2.0).line_color(Rgb([0, 0, 255])).background(Rgba([9, 9, 9, 255]));
    let style = style.labels(Labels::None).markers(&[]).animation(AnimationKind::Story);
    let style = style
        .chapters(&[Chapter::Run, Chapter::Result])
        .slow_steps(1)
        .duration(1.0)
        .fps(4)
        .hold(0.5);
    let style = style.plays(1).poster(false).max_bytes(1_000_000);
    let figure = Figure::new(Walk::new(&Rule::new())?, &style)?;
    let still: RgbaImage = figure.image()?;
    assert_eq!(still.dimensions(), (50, 50));
    assert!(
        [[9, 9, 9, 255], [0, 0, 255, 255]]
            .iter()
            .all(|color| still.pixels().any(|at| at.0 == *color))
    );
    let frames: Frames<'_> = figure.frames()?;
    assert_eq!(frames.fps(), 4);
    let frames = frames.collect::<Result<Vec<RgbaImage>, Error>>()?;
    assert!(frames.len() == 4 && frames[3] == still);
    Ok(())
}

#[test]
fn a_theme_of_ones_own() -> Result<(), Error> {
    let (red, blue) = (Rgb([255, 0, 0]), Rgb([0, 0, 255]));
    let set = CustomTheme::new(Theme::Light).background(Rgba([255, 255, 240, 255])).text(blue);
    let set =
        set.ramp(&[red, blue]).players(&[blue]).start(red).end(blue).blockers(red).unvisited(blue);
    let read = CustomTheme::from_toml(
        "base = 'light'\nbackground = 'ivory'\ntext = 'blue'\nramp = ['red', 'blue']\n\
         players = ['blue']\nstart = 'red'\nend = 'blue'\nblockers = 'red'\nunvisited = 'blue'",
    )?;
    let recipe = Recipe::walk(&Rule::new()).size(320, 180).custom_theme(read);
    let styles = [recipe.style()?, Style::new().size(320, 180).custom_theme(set)];
    let [first, second] =
        styles.map(|style| Figure::new(Walk::new(&Rule::new())?, &style)?.image());
    assert!(first? == second?);
    let named = CustomTheme::from_toml("font = 'Own.otf'")?;
    assert_eq!(named.font_file(), Some("Own.otf"));
    assert_eq!(
        named.font(include_bytes!("../../assets/fonts/Inter-Regular.otf"))?.font_file(),
        None
    );
    Ok(())
}
