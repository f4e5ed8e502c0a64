//! Pointing at a figure, and playing its frames in any order. Add to it; never edit it to follow a
//! change.

use hoofprint::{Cell, Error, Figure, Monitor, Recipe};

use crate::support::Sandbox;

fn figure(options: &str) -> Result<Figure, Error> {
    let (recipe, monitor) = (Recipe::from_command(options)?, Monitor::new());
    recipe.figure(&recipe.compute(&monitor)?, &monitor)
}

#[test]
fn a_frame_is_the_same_however_it_is_reached() -> Result<(), Error> {
    for options in ["", "--poster", "--animation draw", "--animation slides"] {
        let figure = figure(&format!("walk --size 320x180 --duration 8 --fps 5 {options}"))?;
        let all = figure.frames()?.collect::<Result<Vec<_>, _>>()?;
        let (mut frames, mut random) = (figure.frames()?, fastrand::Rng::with_seed(3));
        assert_eq!(frames.total(), all.len() as u64);
        for _ in 0..20 {
            let index = random.usize(..all.len());
            assert!(frames.seek(index as u64)? == all[index], "{options}: {index}");
            if random.bool() {
                assert!(frames.next().transpose()?.as_ref() == all.get(index + 1), "{options}");
            }
        }
        assert!(frames.seek(u64::MAX)? == figure.image()?);
    }
    Ok(())
}

#[test]
fn zoomed_frames_end_on_the_zoomed_picture() -> Result<(), Error> {
    let figure = figure("walk --size 640x360 --duration 2 --fps 5")?;
    let frames = figure.frames_zoomed(0.5)?.collect::<Result<Vec<_>, _>>()?;
    assert_eq!(frames.len(), 10);
    assert!(frames[9] == figure.view((0.0, 0.0), 0.5, (320, 180))?.image()?);
    assert!(frames[3] != frames[9]);
    for zoom in [0.0, -1.0, f64::NAN, 1e9] {
        assert!(figure.frames_zoomed(zoom).is_err(), "{zoom}");
    }
    Ok(())
}

#[test]
fn the_end_s_marker_is_on_the_end_s_cell_in_every_panel() -> Result<(), Error> {
    let figure = figure("walk --theme \"{ end = '#c01234', base = 'light' }\"")?;
    assert_eq!(figure.background().0, [255; 4]);
    assert!(figure.warnings().is_empty());
    let image = figure.image()?;
    let marked = image.enumerate_pixels().filter(|(_, _, color)| color.0 == [192, 18, 52, 255]);
    let cells: Vec<_> = marked.map(|(x, y, _)| figure.cell_at((x.into(), y.into()))).collect();
    // A316667 ends on square 2084. A marker may be larger than its cell, and the legend has one too.
    let end = Cell::new(10, 23);
    assert!(cells.contains(&Some(end)) && cells.contains(&None));
    let is_near = |cell: &Cell| (cell.x() - end.x()).abs().max((cell.y() - end.y()).abs()) <= 1;
    assert!(cells.iter().flatten().all(is_near));

    let compared = self::figure("compare A316667 A316588")?;
    assert_eq!(compared.cell_at((600.0, 500.0)), None);
    Ok(())
}

#[test]
fn a_theme_s_table_may_name_a_font() -> Result<(), Error> {
    let sandbox = Sandbox::new();
    sandbox.write("own.otf", include_bytes!("../../assets/fonts/Inter-SemiBold.otf"));
    sandbox.write("own.toml", "base = 'light'\nfont = 'own.otf'");
    let theme = Recipe::from_toml("theme = 'light'")?.theme_with_font("own.otf")?;
    sandbox.write("table.toml", Recipe::from_pairs([("theme", theme)])?.to_toml());
    sandbox.run("render table.toml --size 320x180 -o table.png", 0);
    sandbox.run("walk --theme own.toml --size 320x180 -o file.png", 0);
    assert!(sandbox.read("table.png") == sandbox.read("file.png"));

    // A picture is someone else's file, so its recipe opens none.
    sandbox.run("render table.toml --size 320x180 -o own.svg", 0);
    let svg = String::from_utf8(sandbox.read("own.svg")).unwrap();
    let (before, after) = svg.split_once("needs-font").unwrap();
    sandbox.write("forged.svg", format!("{before}font{after}"));
    assert!(sandbox.stderr("render forged.svg -o a.png", 2).contains("opens no files"));
    Ok(())
}
