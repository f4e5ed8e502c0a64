//! A scene in any view, at any step, and what it tells of its cells.

use hoofprint::{Cell, Format, Monitor, Place, Recipe, Scene, Subject, View};
use image::RgbaImage;

const SIZE: (u32, u32) = (240, 180);
/// The dark theme's page, as the manual gives it.
const PAGE: [u8; 4] = [0x0e, 0x11, 0x17, 0xff];
const SUBJECTS: [&str; 12] = [
    "source = 'A316667'",
    "source = 'A336402'",
    "walkers = 3\nboard = 'hex'\nmax-steps = 900",
    "backtrack = true\nvisits = 2\nmax-steps = 300\npiece = 'king'\nonly = 'n%3'",
    "seek = true\nmax-steps = 200",
    "command = 'distance'\nradius = 30\npiece = 'camel'",
    "command = 'distance'\nradius = 9\nto = 77\nboard = 'hex'",
    "command = 'sweep'\nboard = 'diagonal'\nstarts = '1..900'",
    "command = 'place'\nradius = 40\nplayers = 'knight zebra queen'",
    "command = 'place'\nradius = 20\nboard = 'hex'",
    "command = 'board'\nradius = 25\nvalue = 'isprime(n)'",
    "command = 'board'\nradius = 12\nboard = 'diagonal'",
];

fn computed(recipe: &str) -> (Subject, Scene) {
    let recipe = Recipe::from_toml(recipe).unwrap();
    let subject = recipe.compute(&Monitor::new()).unwrap();
    (subject.clone(), Scene::new(subject, &recipe.style().unwrap()).unwrap())
}

fn scene(recipe: &str) -> Scene {
    computed(recipe).1
}

/// The pixel of `image` in the middle of the cell that is `right` and `up` of the view's centre.
fn pixel(image: &RgbaImage, view: &View, right: f64, up: f64) -> [u8; 4] {
    let (width, height) = image.dimensions();
    let x = f64::from(width) / 2.0 + right * view.scale();
    image.get_pixel(x as u32, (f64::from(height) / 2.0 - up * view.scale()) as u32).0
}

#[test]
fn a_cell_s_facts_are_its_row_of_the_csv() {
    for recipe in SUBJECTS.iter().filter(|recipe| !recipe.contains("to = ")) {
        let (subject, scene) = computed(recipe);
        let mut csv = Vec::new();
        subject.write(Format::Csv, &mut csv).unwrap();
        let csv = String::from_utf8(csv).unwrap();
        let mut lines = csv.lines().map(|line| line.split(',').collect::<Vec<_>>());
        let header = lines.next().unwrap();
        let mut compared = 0;
        for line in lines.step_by(7) {
            let get = |name| line[header.iter().position(|it| *it == name)?].parse::<i64>().ok();
            let step = get("step").map(|step| step as u64);
            let facts = scene.facts(
                scene.find(Place::Square(get("square").or(get("start")).unwrap() as u64)).unwrap(),
                step,
            );
            for (name, value) in facts.unwrap().unwrap().row().iter().skip(3) {
                assert!(get(name).is_none_or(|it| it == *value), "{recipe}: {name} in {line:?}");
                compared += usize::from(get(name).is_some());
            }
        }
        assert!(compared > 10, "{recipe}");
    }
}

#[test]
fn the_divisor_king_s_step_112_goes_to_the_most_divisors() {
    // 50622 is a(113) of A333714. The counts are PARI/GP's numdiv.
    let moves = scene("source = 'A333714'").moves_weighed(112).unwrap();
    let found: Vec<_> = moves.iter().map(|to| (to.square(), to.keys()[0].1.unwrap())).collect();
    let legal =
        [(50622, 32), (50624, 28), (48841, 9), (50623, 8), (48842, 4), (49729, 3), (49727, 2)];
    assert_eq!((&found[..7], found[7]), (&legal[..], (48840, 64)));
    assert!(moves[0].is_chosen() && moves[6].is_legal() && !moves[7].is_legal());
    assert_eq!(moves[7].text(), "visited, step 110");
}

#[test]
fn facts_are_those_of_the_step() {
    let knight = scene("source = 'A316667'");
    let text = |step| knight.facts(Cell::new(1, 1), step).unwrap().unwrap().text().to_owned();
    assert_eq!(text(Some(1)), "3 · (1, 1) · unvisited");
    assert_eq!(text(Some(2)), "3 · (1, 1) · step 2");
    // In A392177, Black takes square 2 on its second turn.
    let armies = scene("command = 'place'\nradius = 5");
    let player = |turn| armies.facts(Cell::new(1, 1), Some(turn)).unwrap().unwrap().get("player");
    assert_eq!((player(2), player(3)), (Some(0), Some(1)));
    let text = |recipe, square, step| {
        let scene = scene(recipe);
        let cell = scene.find(Place::Square(square)).unwrap();
        scene.facts(cell, Some(step)).unwrap().unwrap().text().to_owned()
    };
    assert!(text("command = 'board'\nvalue = 'n%7'", 50, 3).ends_with("blank"));
    assert!(text("command = 'board'\nvalue = 'n%7'", 50, 50).ends_with("value 1"));
    // A316667's last square but one is 2467, to which the trapped knight backs up.
    assert!(text("backtrack = true\nmax-steps = 2020", 2467, 2016).ends_with(") · step 2,016"));
    assert_eq!(scene("board = 'diagonal'").facts(Cell::new(-1, 0), None).unwrap(), None);
}

#[test]
fn a_family_tells_which_walk_is_under_the_pointer() {
    for vary in
        ["vary = 'm=2..4'\npiece = '1,{m}'", "vary = ['m=2..4', 'k=1..2']\npiece = '{k},{m}'"]
    {
        let (subject, scene) = computed(&format!("command = 'sweep'\nmax-steps = 20000\n{vary}"));
        let view = scene.whole((900, 600), 1.0);
        let pixels =
            (0..90).flat_map(|x| (0..60).map(move |y| (10.0 * f64::from(x), 10.0 * f64::from(y))));
        let mut found: Vec<_> =
            pixels.step_by(7).filter_map(|at| scene.facts_at(&view, at).unwrap()).collect();
        found.sort_by_key(|facts| facts.text().to_owned());
        found.dedup();
        assert_eq!(found.len(), subject.family().unwrap().rows().count());
        assert!(found[0].text().ends_with("trapped on 2084 after 2,015 steps"), "{found:?}");
    }
}

#[test]
fn any_view_at_any_step_is_drawn() {
    let mut random = fastrand::Rng::with_seed(22);
    for recipe in SUBJECTS {
        let scene = scene(recipe);
        let whole = scene.whole(SIZE, 1.0);
        assert!(scene.image(&whole).unwrap().pixels().any(|pixel| pixel.0 != PAGE), "{recipe}");
        for _ in 0..40 {
            let far = 10_f64.powf([2.0, 2.0, 9.0][random.usize(..3)] * random.f64());
            let centre = (far * (random.f64() - 0.5), far * (random.f64() - 0.5));
            let scale = 10_f64.powf(3.2 - [4.0, 10.0][random.usize(..2)] * random.f64());
            let view = View::new(centre, scale, SIZE).pixel_ratio(0.5 + 2.0 * random.f64());
            let step = random.u64(..3000);
            let view = [view, view.at_step(step), view.weighing(step)][random.usize(..3)];
            assert_eq!(scene.image(&view).unwrap().dimensions(), SIZE, "{recipe}: {view:?}");
            scene.legend(&view).unwrap();
            scene.facts_at(&view, (200.0 * random.f64(), 99.0)).unwrap();
        }
    }
}

#[test]
fn a_small_field_in_a_large_view_is_drawn() {
    for recipe in SUBJECTS {
        let scene = scene(recipe);
        let view = View::new(scene.whole(SIZE, 1.0).centre(), 5.5, (1920, 1200));
        let drawn = scene.image(&view).unwrap().pixels().filter(|pixel| pixel.0 != PAGE).count();
        assert!(drawn > 3_000, "{recipe}: {drawn}");
    }
}

#[test]
fn a_view_that_cannot_be_is_refused() {
    let scene = scene("source = 'A316667'");
    for view in [
        View::new((f64::NAN, 0.0), 1.0, SIZE),
        View::new((0.0, 1e300), 1.0, SIZE),
        View::new((0.0, 0.0), 0.0, SIZE),
        View::new((0.0, 0.0), f64::INFINITY, SIZE),
        View::new((0.0, 0.0), 1.0, (0, 100)),
        View::new((0.0, 0.0), 1.0, SIZE).pixel_ratio(-1.0),
    ] {
        assert!(
            scene.image(&view).is_err() && scene.cell_at(&view, (1.0, 1.0)).is_err(),
            "{view:?}"
        );
    }
    let (subject, _) = computed("source = 'A316667'");
    let both = Subject::compared([subject.clone(), subject]).unwrap();
    assert!(Scene::new(both, &hoofprint::Style::new()).is_err());
}

#[test]
fn each_cell_of_a_placement_has_its_player_s_colour_at_every_scale() {
    for board in ["spiral", "diagonal", "snake"] {
        let (subject, scene) =
            computed(&format!("command = 'place'\nradius = 2600\nboard = '{board}'"));
        let placement = subject.placement().unwrap();
        let legend = scene.legend(&scene.whole(SIZE, 1.0)).unwrap();
        let color = |cell| {
            let swatch =
                legend[placement.player(cell).map_or(2, |player| player - 1)].symbol().unwrap();
            swatch.get_pixel(swatch.width() / 2, swatch.height() / 2).0
        };
        let y = if board == "diagonal" { -37 } else { 37 };
        for scale in [3.0, 7.5, 12.0] {
            let view = View::new((1500.0, y as f64), scale, SIZE);
            let image = scene.image(&view).unwrap();
            for (right, up) in (-9..=9).flat_map(|right| (-6..=6).map(move |up| (right, up))) {
                let expected = color(Cell::new(1500 + right, y + up));
                let found = pixel(&image, &view, right as f64, up as f64);
                let near = found.iter().zip(expected).all(|(a, b)| a.abs_diff(b) < 40);
                assert!(near, "{board} at {scale}: {found:?} for {expected:?}");
            }
        }
        // From far out, the light of the view is that of the cells under it.
        for scale in [0.9, 0.4, 0.22, 0.11] {
            let view = View::new((1300.0, 1300.0 * y.signum() as f64), scale, SIZE);
            let image = scene.image(&view).unwrap();
            let [across, up] = [SIZE.0, SIZE.1].map(|side| (f64::from(side) / scale / 2.0) as i64);
            let cells = (-across..across)
                .flat_map(|x| (-up..up).map(move |dy| Cell::new(1300 + x, 1300 * y.signum() + dy)));
            let mean_red = |reds: Vec<u8>| {
                (reds.iter().map(|red| f64::from(*red).powi(2)).sum::<f64>() / reds.len() as f64)
                    .sqrt()
            };
            let expected = mean_red(cells.step_by(7).map(|cell| color(cell)[0]).collect());
            let found = mean_red(image.pixels().map(|pixel| pixel[0]).collect());
            assert!((found - expected).abs() < 6.0, "{board} at {scale}: {found} for {expected}");
        }
    }
}

#[test]
fn a_long_walk_covers_just_the_ground_that_it_had_reached() {
    let (subject, scene) = computed("visits = 3\nmax-steps = 1_200_000");
    for step in [40_000, 500_000, 1_200_000] {
        let cells = subject.walk().unwrap().cells().take(step as usize + 1);
        let reached = cells.filter(|cell| cell.y() == 0).map(|cell| cell.x()).max().unwrap() as f64;
        for scale in [0.2, 0.9, 3.0] {
            let view = View::new((reached, 0.0), scale, SIZE).at_step(step);
            let image = scene.image(&view).unwrap();
            let margin = 8.0 + 24.0 / scale.max(1.0);
            assert_ne!(pixel(&image, &view, -margin, 0.0), PAGE, "step {step} at {scale}");
            assert_eq!(
                pixel(&image, &view, margin + 14.0 / scale, 0.0),
                PAGE,
                "step {step} at {scale}"
            );
        }
    }
}

#[test]
fn a_dragged_view_shows_the_same_board() {
    for (recipe, scale) in
        [(SUBJECTS[0], 9.0), (SUBJECTS[5], 3.0), (SUBJECTS[8], 0.7), (SUBJECTS[10], 4.0)]
    {
        let scene = scene(&format!("{recipe}\nlabels = 'none'"));
        let view = View::new(scene.centre_of(scene.find(Place::Start).unwrap()), scale, SIZE);
        let [before, after] =
            [view, view.dragged(17.0, -11.0)].map(|view| scene.image(&view).unwrap());
        let pixels = (20..200).flat_map(|x| (20..160).map(move |y| (x, y)));
        let differs = |(x, y): &(u32, u32)| {
            let (a, b) = (before.get_pixel(*x, *y), after.get_pixel(x + 17, y - 11));
            a.0.iter().zip(b.0).any(|(a, b)| a.abs_diff(b) > 8)
        };
        assert!(pixels.filter(differs).count() < 200, "{recipe}");
    }
}
