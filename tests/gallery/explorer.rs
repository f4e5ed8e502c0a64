//! Links from the page to an explorer.

use hoofprint::Recipe;

use crate::folder::{
    DRAW, KNIGHT, assert_says, between, drawn, page, prepared, refusal, unescaped,
};
use crate::support::Sandbox;

fn links(gallery: &Sandbox) -> Vec<String> {
    let page = page(gallery);
    between(&page, r#"<a class="live" href=""#, "\"").into_iter().map(unescaped).collect()
}

fn recipe_in(link: &str) -> Recipe {
    Recipe::from_pairs(form_urlencoded::parse(link.split_once('#').unwrap().1.as_bytes())).unwrap()
}

#[test]
fn each_card_links_to_its_recipe() {
    let gallery = drawn(
        r#"explorer = "../live/explorer.html"
        [[picture]]
        source = "A316667"
        output = "entry.csv"

        [[picture]]
        command = "walk"
        prefer = "min:n%7+1"
        max-steps = 20
        title = 'R&D "é" <b>#1'
        output = "own.csv"
        "#,
    );
    let links = links(&gallery);
    assert_eq!(links[0], "../live/explorer.html#source=A316667");
    assert!(links[1].contains("&prefer=min:n%257%2B1&"), "{}", links[1]);
    let title = ("title", r#"R&D "é" <b>#1"#.to_owned());
    assert!(recipe_in(&links[1]).pairs().contains(&title), "{}", links[1]);
}

#[test]
fn a_link_draws_its_picture_without_the_gallery_s_files() {
    let gallery = prepared(
        "explorer = 'https://example.org/explorer.html'\n\
         [defaults]\nsize = '240x160'\n\
         [[picture]]\nsource = 'camel.toml'\ntheme = 'own.toml'\noutput = '0.png'\n\
         [[picture]]\nsource = ['camel.toml', 'A316667']\noutput = '1.png'\n\
         [[picture]]\nsource = ['A316588', 'A316667']\noutput = '2.png'\n\
         [[picture]]\nvary = 'm=2..4'\npiece = '1,{m}'\nmax-steps = 50\noutput = '3.png'\n",
    );
    gallery.write("camel.toml", "piece = '1,3'\nmax-steps = 99\n");
    gallery.write("own.toml", "background = '#123456'\n");
    gallery.run(DRAW, 0);
    let links = links(&gallery);
    assert_eq!(links.len(), 4);
    for (index, link) in links.iter().enumerate() {
        let elsewhere = Sandbox::new();
        elsewhere.write("link.toml", recipe_in(link).to_toml());
        elsewhere.run("render link.toml -o live.png", 0);
        let pixels = |bytes: Vec<u8>| image::load_from_memory(&bytes).unwrap().into_rgba8();
        let drawn = gallery.read(&format!("out/{index}.png"));
        assert!(pixels(elsewhere.read("live.png")) == pixels(drawn), "{link}");
    }
}

#[test]
fn only_a_relative_or_a_web_address_is_taken() {
    let wrong = [
        "javascript:alert(1)",
        " JavaScript:alert(1)",
        "java\\tscript:alert(1)",
        "data:text/html,x",
        "file:///explorer.html",
        "C:/explorer.html",
        "//example.org/explorer.html",
        "/\\\\example.org",
        "/\\t/example.org",
        "https://",
        "",
    ];
    for address in wrong {
        let said = refusal(&format!("explorer = \"{address}\"\n{KNIGHT}"));
        assert_says(&said, &["line 1", "relative address"]);
    }
    assert_says(&refusal(&format!("explorer = 'e.html#step=2'\n{KNIGHT}")), &["leave out the #"]);
    for address in ["/tools/a:b.html", "HTTP://example.org:8080/?a=1&b", "a\"><b>.html"] {
        let gallery = drawn(format!("explorer = '{address}'\n{KNIGHT}"));
        assert_eq!(links(&gallery), [format!("{address}#command=walk&size=64x48")]);
    }
    assert!(links(&drawn(KNIGHT)).is_empty());
}
