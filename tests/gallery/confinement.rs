//! Nothing is written outside the gallery's folder, and no source is overwritten.

use crate::folder::{DRAW, KNIGHT, assert_says, prepared, refusal};
use crate::support::Sandbox;

fn writing(name: &str) -> String {
    KNIGHT.replace("knight.png", name)
}

#[test]
fn a_name_cannot_climb_out() {
    for name in ["../a.png", "a/../../a.png", "..\\a.png", "C:\\a.png"] {
        assert_says(&refusal(&writing(name)), &["line 4", "not inside"]);
    }
    assert_says(&refusal(&(writing("{title}/a.png") + "title = '..'")), &["line 4", "not inside"]);
}

#[test]
fn a_name_cannot_be_absolute() {
    let elsewhere = Sandbox::new();
    let said = refusal(&writing(elsewhere.path("a.png").to_str().unwrap()));
    assert_says(&said, &["line 4", "not inside"]);
    assert_eq!(elsewhere.list("."), [""; 0]);
}

#[test]
fn a_source_recipe_s_own_output_is_not_written() {
    let sandbox = prepared("[[picture]]\nsource = 'recipe.toml'\noutput = 'a.png'");
    sandbox.write("recipe.toml", "command = 'walk'\nsize = '64x48'\noutput = 'own.png'");
    sandbox.run(DRAW, 0);
    assert_eq!(sandbox.list("."), ["gallery.toml", "out", "recipe.toml"]);
    assert_eq!(sandbox.list("out"), ["a.png", "index.html", "thumbnails"]);
}

#[test]
fn a_source_is_never_overwritten() {
    let sandbox = prepared("[[picture]]\nsource = 'mine.txt'\noutput = 'mine.txt'");
    sandbox.write("mine.txt", "1, 10, 3\n");
    for folder in [".", "new/..", "new/deep/../.."] {
        let said = sandbox.stderr(&format!("gallery gallery.toml --out {folder}"), 2);
        assert_says(&said, &["overwrite", "mine.txt"]);
    }
    assert_eq!(sandbox.read("mine.txt"), b"1, 10, 3\n");
}

#[cfg(unix)]
mod links {
    use super::*;

    /// A gallery that writes `name`, where `out/{link}` leads to `target`.
    fn linked(name: &str, link: &str, target: &str) -> Sandbox {
        let sandbox = prepared(writing(name) + "duration = 0.1");
        sandbox.write("outside/old.png", "old");
        std::fs::create_dir(sandbox.path("out")).unwrap();
        std::os::unix::fs::symlink(sandbox.path(target), sandbox.path("out").join(link)).unwrap();
        sandbox
    }

    fn assert_untouched(sandbox: &Sandbox) {
        assert_eq!(sandbox.list("outside"), ["old.png"]);
        assert_eq!(sandbox.read("outside/old.png"), b"old");
    }

    #[test]
    fn a_link_that_leaves_the_folder_is_refused() {
        let cases = [
            ("door/a.png", "door", "outside"),
            ("door/new/%d.png", "door", "outside"),
            ("a.png", "a.png", "outside/old.png"),
            ("a.png", "thumbnails", "outside"),
            ("a.png", "index.html", "outside/old.png"),
            // These lead to nothing yet.
            ("a.png", "a.png", "outside/new.png"),
            ("door/a.png", "door", "outside/new"),
            ("a.png", "index.html", "outside/new.html"),
        ];
        for (name, link, target) in cases {
            let sandbox = linked(name, link, target);
            assert_says(&sandbox.stderr(DRAW, 2), &[link, "link"]);
            assert_untouched(&sandbox);
        }
    }

    #[test]
    fn a_link_in_a_frame_s_place_is_not_followed() {
        let sandbox = linked("%d.png", "0.png", "outside/old.png");
        sandbox.run(DRAW, 0);
        assert_untouched(&sandbox);
    }

    #[test]
    fn the_folder_itself_may_be_a_link() {
        let sandbox = linked("a.png", "door", "outside");
        sandbox.run("gallery gallery.toml --out out/door", 0);
        assert_eq!(sandbox.list("outside"), ["a.png", "index.html", "old.png", "thumbnails"]);
    }
}
