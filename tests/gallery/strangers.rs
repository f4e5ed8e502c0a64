//! Files in the folder that hoofprint did not write.

use crate::folder::{DRAW, KNIGHT, assert_says, drawn, files, page, prepared};

const MINE: &str = "<h1>My site</h1>";

#[test]
fn a_page_of_the_user_s_is_refused_before_any_work() {
    let sandbox = prepared(KNIGHT);
    sandbox.write("out/index.html", MINE);
    sandbox.write("out/thumbnails/holiday.jpg", "a photo");
    let before = files(&sandbox, "out");
    for line in [DRAW, "gallery gallery.toml --out new/../out", &format!("{DRAW} --dry-run")] {
        assert_says(&sandbox.stderr(line, 2), &["index.html", "did not write", "--force"]);
        assert_eq!(files(&sandbox, "out"), before);
    }
}

#[test]
fn force_keeps_that_page_under_a_free_name() {
    let sandbox = prepared(KNIGHT);
    sandbox.write("out/index.html", MINE);
    sandbox.write("out/index-old.html", "older");
    let plan = sandbox.stdout(&format!("{DRAW} --force --dry-run"));
    assert_says(&plan, &["would keep index.html as index-old-2.html"]);
    assert_says(&sandbox.stderr(&format!("{DRAW} --force"), 0), &["index-old-2.html"]);
    sandbox.run(&format!("{DRAW} --force --prune"), 0);
    let names = ["index-old-2.html", "index-old.html", "index.html", "knight.png", "thumbnails"];
    assert_eq!(sandbox.list("out"), names);
    assert_eq!(sandbox.read("out/index-old-2.html"), MINE.as_bytes());
    assert_eq!(sandbox.read("out/index-old.html"), b"older");
}

#[test]
fn a_page_of_any_release_is_replaced() {
    let ours = page(&drawn(KNIGHT));
    let first_release = "<p>1 picture by hoofprint, each with the command that draws it.</p>";
    let tag = r#"<meta name="generator" content="hoofprint">"#;
    assert!(ours.contains(tag));
    for (old, beside) in [(first_release, "a"), (tag, "a"), (MINE, "thumbnails/knight.png.png")] {
        let sandbox = prepared(KNIGHT);
        sandbox.write("out/index.html", old);
        sandbox.write(&format!("out/{beside}"), "");
        sandbox.run(DRAW, 0);
        assert_eq!(page(&sandbox), ours);
    }
}

#[test]
fn a_dry_run_names_each_file_that_is_not_in_the_record() {
    let sandbox = drawn(KNIGHT);
    let more = KNIGHT.replace("'knight.png'", "['b.csv', 'c.png', 'f/%02d.png']");
    sandbox.write("gallery.toml", format!("{KNIGHT}{more}"));
    for name in ["b.csv", "f/00.png", "f/07.png", "f/notes.png", "other.txt", "index.html"] {
        sandbox.write(&format!("out/{name}"), MINE);
    }
    let plan = sandbox.stdout(&format!("{DRAW} --force --dry-run"));
    let replaced = plan.lines().filter_map(|line| line.strip_prefix("would replace "));
    let replaced: Vec<&str> = replaced.map(|rest| rest.split_once(':').unwrap().0).collect();
    assert_eq!(replaced, ["b.csv", "f/00.png", "f/07.png", "index.html"]);
}

#[test]
#[cfg(unix)]
fn prune_removes_what_a_killed_run_left_and_spares_a_live_one() {
    let endless = "[[picture]]\nvisits = 'unlimited'\nprefer = 'min:divisors'\nmax-steps = 1e12\n\
                   output = ['deep/a.png', 'deep/%d.png']";
    let sandbox = drawn(KNIGHT);
    sandbox.write("out/.hoofprint-config", MINE);
    let afresh = files(&sandbox, "out");
    sandbox.write("endless.toml", endless);
    let mut child = sandbox.command("gallery endless.toml --out out").spawn().unwrap();
    while !sandbox.path("out/deep").exists() || sandbox.list("out/deep").len() < 2 {
        assert_eq!(child.try_wait().unwrap(), None, "it ended by itself");
        std::thread::sleep(std::time::Duration::from_millis(5));
    }
    let pruned = sandbox.command(&format!("{DRAW} --prune")).output().unwrap();
    let spared = sandbox.path("out/deep").read_dir().map_or(0, Iterator::count);
    child.kill().unwrap();
    child.wait().unwrap();
    assert_eq!((pruned.status.code(), spared), (Some(0), 2));
    assert_says(&sandbox.stdout(&format!("{DRAW} --prune --dry-run")), &["would remove deep/."]);
    sandbox.run(&format!("{DRAW} --prune"), 0);
    assert!(files(&sandbox, "out") == afresh && !sandbox.path("out/deep").exists());
}
