//! The public items of a scene.

use std::fmt::Debug;

use hoofprint::{Cell, Facts, LegendEntry, Monitor, Place, Recipe, Scene, View, WeighedMove};

fn is_shared<T: Send + Sync + Debug>(_: &T) {}
fn is_a_value<T: Send + Sync + Debug + Clone + PartialEq>(_: &T) {}

#[test]
fn a_scene_is_viewed_and_asked() -> Result<(), hoofprint::Error> {
    let (recipe, monitor) = (Recipe::sequence("A316667")?, Monitor::new());
    let (subject, style) = (recipe.compute(&monitor)?, recipe.style()?);
    assert!(Scene::with_monitor(subject.clone(), &style, &monitor)?.has_board());
    let scene = Scene::new(subject, &style)?;
    is_shared(&scene);
    assert_eq!(scene.name(), Some("The trapped knight"));
    assert!(scene.title().contains("2,015") && scene.caption().contains("A316667"));
    assert_eq!((scene.steps(), scene.step_name().as_deref()), (Some(0..=2015), Some("step")));
    assert_eq!(scene.cell_of_step(1), Some(Cell::new(2, -1)));
    assert_eq!(scene.centre_of(scene.find(Place::End)?), (10.0, 23.0));
    let [(left, bottom), (right, top)] = scene.extent();
    assert!(left < 0.0 && bottom < 0.0 && right > 10.0 && top > 23.0);

    let view: View = View::new((0.0, 0.0), 40.0, (200, 100)).dragged(-80.0, -40.0);
    is_a_value(&view);
    assert_eq!((view.centre(), view.scale(), view.size()), ((2.0, -1.0), 40.0, (200, 100)));
    assert_eq!(scene.cell_at(&view, (100.0, 50.0))?, Some(Cell::new(2, -1)));
    let image: image::RgbaImage = scene.image(&view.pixel_ratio(2.0).weighing(2))?;
    assert_eq!(image.dimensions(), (200, 100));

    let facts: Facts = scene.facts_at(&view.at_step(5), (100.0, 50.0))?.unwrap();
    is_a_value(&facts);
    assert_eq!(Some(&facts), scene.facts(Cell::new(2, -1), Some(5))?.as_ref());
    assert_eq!((facts.square(), facts.cell()), (10, Cell::new(2, -1)));
    assert_eq!((facts.row()[0], facts.get("step")), (("n", 10), Some(1)));
    assert!(facts.text().starts_with("10"));

    let chosen: WeighedMove = scene.moves_weighed(1)?.remove(0);
    is_a_value(&chosen);
    assert_eq!((chosen.square(), chosen.cell()), (10, Cell::new(2, -1)));
    assert!(chosen.is_chosen() && chosen.is_legal() && !chosen.text().is_empty());
    assert_eq!(chosen.keys()[0].1, Some(10));

    let legend: Vec<LegendEntry> = scene.legend(&scene.whole((800, 600), 1.0))?;
    is_a_value(&legend[0]);
    assert!(legend[0].text().contains('1') && legend[0].symbol().is_some());
    assert!(legend.iter().any(|entry| entry.ends().is_some() && !entry.colors().is_empty()));
    Ok(())
}
