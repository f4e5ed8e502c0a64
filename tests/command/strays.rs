//! What terminals and chat windows leave in a file is named as the cause of its refusal.

use crate::support::Sandbox;

#[test]
fn a_stray_is_named_with_its_line() {
    let sandbox = Sandbox::new();
    for (name, text, words) in [
        ("a.txt", "1 1\n2 \x1b[32m10\x1b[0m\n3 3\n", ["line 2", "terminal codes"]),
        ("a.txt", "\x1b[1m%1 = \x1b[0m[1, 10, 3]\x1b[0m\n", ["line 1", "terminal codes"]),
        ("a.txt", "1 1\n2 1\\\n0\n3 3\n", ["line 2", "continued"]),
        ("a.txt", "1, 10, 3, \\\r\n6, 9, 4\r\n", ["line 1", "continued"]),
        ("a.toml", "start = 8\n\x1b[1mfirst\x1b[0m = 1\n", ["line 2", "terminal codes"]),
        ("a.toml", "start = 8\nprefer = \\\n  'min:x'\n", ["line 2", "continued"]),
        ("a.toml", "```toml\nstart = 8\n```\n", ["line 1", "code fence"]),
        ("a.txt", "\n```toml\nstart = 8\n```\n", ["line 2", "code fence"]),
    ] {
        sandbox.write(name, text);
        sandbox.fails(&format!("render {name}"), 2, &words);
        if name == "a.toml" {
            sandbox.fails("gallery a.toml --out site", 2, &words);
            sandbox.fails("walk --theme a.toml", 2, &words);
        }
    }
}

#[test]
fn a_stray_that_does_no_harm_is_not_blamed() {
    let sandbox = Sandbox::new();
    sandbox.write("a.txt", "1 1 # \x1b[1mstart\x1b[0m\n2 10\n3 ?\n");
    sandbox.fails("render a.txt", 2, &["line 3", "`?`"]);
}
