//! A wrong request exits with 2, and its error names the option, the value and the remedy.

use crate::support::Sandbox;

#[test]
fn a_wrong_value_is_quoted_with_its_option_and_a_remedy() {
    let sandbox = Sandbox::new();
    for (command, wrong, remedy) in [
        ("walk", "--board spirl", "did you mean `spiral`"),
        ("walk", "--piece nite", "knight"),
        ("walk", "--piece 0,0", "1,2"),
        ("walk", "--piece 1,x", "1,3"),
        ("walk", "--prefer min:divisor", "did you mean `divisors`"),
        ("walk", "--prefer divisors", "max:divisors"),
        ("walk", "--only gap-over", "gap-over=2"),
        ("walk", "--only odd", "coprime"),
        ("walk", "--start 0", "--first 0"),
        ("walk", "--start -3", "whole number"),
        ("walk", "--first 2", "1"),
        ("walk", "--visits 0", "unlimited"),
        ("walk", "--max-steps 1.5", "whole number"),
        ("walk", "--size 100", "1920x1080"),
        ("walk", "--theme drak", "did you mean `dark`"),
        ("walk", "--colormap jet", "viridis"),
        ("walk", "--color-by age", "direction"),
        ("walk", "--line-color blu", "navy"),
        ("walk", "--background clear", "transparent"),
        ("walk", "--markers start,stop", "blockers"),
        ("walk", "--crop 1,2,3", "X0,Y0,X1,Y1"),
        ("walk", "--steps 5000..6000", "2,015 steps"),
        ("walk", "--max-bytes lots", "5MB"),
        ("walk", "--max-memory lots", "1.5GB"),
        ("walk", "--format tiff", "png"),
        ("walk", "-o a.dat", ".png"),
        ("walk", "-o a.eps", ".pdf"),
        ("walk --format png", "-o a.TIF", "convert"),
        ("walk", "--steps 100", "0..100"),
        ("walk", "-o -", "--format"),
        ("walk -o a.png", "-o ./a.png", "twice"),
        ("walk --duration 2", "--hold 5", "--duration"),
        ("walk --backtrack", "--visits unlimited", "--backtrack"),
        ("distance --piece ferz", "--to 2", "never reach"),
        ("sweep", "--starts 9..1", "1..9"),
        ("sweep", "--starts 100", "A..B"),
        ("sweep --starts 1..9", "--report time", "steps"),
    ] {
        sandbox.fails(&format!("{command} {wrong}"), 2, &[wrong, remedy]);
    }
}

#[test]
fn a_request_that_lacks_something_says_what() {
    let sandbox = Sandbox::new();
    sandbox.fails("walk --sise 64x48", 2, &["--sise", "--size"]);
    sandbox.fails("wlak", 2, &["wlak", "walk"]);
    sandbox.fails("A316667", 2, &["`render` before A316667"]);
    sandbox.fails("sweep", 2, &["--starts"]);
    sandbox.fails("sweep --starts 1..9 -o a.gif", 2, &["a.gif", "PNG"]);
    sandbox.fails("render", 2, &["SOURCE"]);
    sandbox.fails("render A000001", 2, &["A000001", "list sequences"]);
    sandbox.fails("render missing.txt", 2, &["missing.txt", "no such file"]);
    sandbox.fails("list moves", 2, &["moves", "pieces"]);
    sandbox.fails("completions dos", 2, &["dos", "bash"]);
}

#[test]
fn a_picture_from_elsewhere_has_no_recipe() {
    let sandbox = Sandbox::new();
    for name in ["photo.png", "photo.gif"] {
        image::RgbaImage::new(8, 8).save(sandbox.path(name)).unwrap();
        sandbox.fails(&format!("render {name}"), 2, &[name, "no recipe"]);
    }
    sandbox.write("talk.mp4", "\0\0\0\x20ftypisom");
    sandbox.fails("render talk.mp4", 2, &["talk.mp4", "MP4 holds no recipe"]);
}
