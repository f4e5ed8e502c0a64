//! `--language`, `list messages`, and users' own files of messages.

use crate::support::Sandbox;

const KNIGHT: &str = "render A316667 --size 640x360";

/// A sandbox with `own.ftl`, which has the English messages and then `changes`.
fn with_messages(changes: &str) -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("own.ftl", sandbox.stdout("list messages") + changes);
    sandbox
}

/// The SVG of the trapped knight in `own.ftl`, and the warnings.
fn drawn(sandbox: &Sandbox) -> (String, Vec<String>) {
    let said = sandbox.stderr(&format!("{KNIGHT} --language own.ftl -o own.svg -o own.png"), 0);
    let warnings = said.lines().filter(|line| line.starts_with("warning")).map(str::to_owned);
    (String::from_utf8(sandbox.read("own.svg")).unwrap(), warnings.collect())
}

/// The lines of text in `svg`.
fn lines(svg: &str) -> Vec<&str> {
    svg.split("aria-label=\"").skip(1).filter_map(|rest| rest.split('"').next()).collect()
}

#[test]
fn the_listed_messages_draw_what_the_built_in_language_does() {
    for language in ["en", "de"] {
        let sandbox = Sandbox::new();
        sandbox.write("own.ftl", sandbox.stdout(&format!("list messages --language {language}")));
        let (own, warnings) = drawn(&sandbox);
        let built_in = sandbox.stdout(&format!("{KNIGHT} --language {language} --format svg"));
        assert!(lines(&own).len() > 5 && lines(&own) == lines(&built_in));
        assert!(built_in.contains(&format!(r#"xml:lang="{language}""#)) && warnings.is_empty());
    }
}

#[test]
fn a_language_has_its_own_plurals_and_digits() {
    // In Polish, 2,015 is "many" and 3,722 is "few".
    let polish = "language-tag = pl\nnumber-separator = { \" \" }\ntitle-trapped = { $steps ->\n \
                  [few] { $steps } kroki\n [many] { NUMBER($steps) }\n  kroków\n *[other] ?\n}\n";
    let sandbox = with_messages(polish);
    let (svg, warnings) = drawn(&sandbox);
    assert!(svg.contains("<title>2 015 kroków</title>") && warnings.is_empty(), "{warnings:?}");
    let camel = sandbox.stdout("walk --piece camel --language own.ftl --format svg");
    assert!(camel.contains("<title>3 722 kroki</title>"));
}

#[test]
fn what_is_missing_or_wrong_is_english_with_one_warning() {
    let sandbox = Sandbox::new();
    let german =
        sandbox.stdout("list messages --language de").replace("legend-start-on", "legend-begin");
    let wrong = "legend-trapped-on = auf { $feld }\nheading-trap = { heading-trap }\n\
                 heading-start = { UPPER(\"a\") }\nnumber-groups = 0\nlegend-blockers = { $count-dativ }\n";
    sandbox.write("own.ftl", german + wrong);
    let (svg, warnings) = drawn(&sandbox);
    for words in ["start 1", "trapped on 2084", "8 blockers", "nach 2.015 Zügen"] {
        assert!(svg.contains(words), "{words}");
    }
    let [warning] = &warnings[..] else { panic!("{warnings:?}") };
    for named in [
        "5 wrong",
        "$feld",
        "heading-trap",
        "UPPER()",
        "number-groups",
        "1 missing: legend-start-on",
    ] {
        assert!(warning.contains(named), "{warning}");
    }
    sandbox.write("own.ftl", "");
    assert!(drawn(&sandbox).1[0].contains("entry-*"));
}

#[test]
fn a_file_that_cannot_be_read_is_refused_with_its_line() {
    let sandbox = Sandbox::new();
    let deep = format!("a = 1\nb = {}", "{".repeat(100_000));
    for (text, expected) in [
        ("a = 1\nb = { $open\nc = 3\n", "line 2"),
        ("a = 1\r\n\r\nno sign\r\n", "line 3"),
        ("a = { $n ->\n [one] x\n [other] y\n}\n", "line 4"),
        ("a = { \"\\u00é9\" }", "line 1"),
        ("a = { 99999999999999999999999 ->\n [one] x\n *[other] y\n}", "line 1"),
        (&deep, "line 2"),
        (&"# more\n".repeat(200_000), "1 MB"),
    ] {
        sandbox.write("own.ftl", text);
        sandbox.fails("walk --language own.ftl -o a.png", 2, &["--language", "own.ftl", expected]);
    }
    sandbox.fails("walk --language fr -o a.png", 2, &["--language", "de", "FILE.ftl"]);
    sandbox.fails("walk --language fr.ftl -o a.png", 2, &["--language", "fr.ftl"]);
    sandbox.fails("list pieces --language de", 2, &["list messages"]);
}

#[test]
fn a_picture_keeps_its_language_and_says_that_it_needs_a_file() {
    let sandbox = with_messages("title-trapped = Mine\n");
    sandbox.run(&format!("{KNIGHT} --language de -o de.png -o de.pdf"), 0);
    sandbox.run("render de.png -o again.png", 0);
    assert_eq!(sandbox.read("again.png"), sandbox.read("de.png"));
    assert!(
        String::from_utf8_lossy(&sandbox.read("de.pdf")).replace(' ', "").contains("/Lang(de)")
    );

    drawn(&sandbox);
    let said = sandbox.stderr("render own.png -o english.svg", 0);
    assert!(said.contains("needs the language file own.ftl"), "{said}");
    assert!(String::from_utf8_lossy(&sandbox.read("english.svg")).contains("A knight trapped"));
    assert!(
        !sandbox.stderr("render own.png --language ./own.ftl -o again.png", 0).contains("warning")
    );
    assert_eq!(sandbox.read("again.png"), sandbox.read("own.png"));
}

#[test]
fn a_users_text_stays_text_and_data_stays_as_it_is() {
    let sandbox = with_messages("title-trapped = <b>&amp; \"{ $steps }\"\nheading-trap = 罠\n");
    let (svg, warnings) = drawn(&sandbox);
    assert!(svg.contains("<title>&lt;b&gt;&amp;amp; &quot;2,015&quot;</title>"));
    assert!(matches!(&warnings[..], [only] if only.contains("U+7F60")), "{warnings:?}");
    let titled = sandbox.stdout("walk --language de --title '{ $steps } 2,015' --format svg");
    assert!(titled.contains("<title>{ $steps } 2,015</title>"));
    for format in ["json", "csv", "bfile"] {
        let data = |more: &str| sandbox.stdout(&format!("render A316667 --format {format} {more}"));
        assert_eq!(data("--language de"), data(""));
    }
}

#[test]
fn a_gallery_sets_the_language_of_its_page_and_its_pictures() {
    let sandbox = Sandbox::new();
    let pictures = "[defaults]\nsize = '320x180'\n[[picture]]\nsource = 'A316667'\noutput = 'a.svg'\n\
                    section = 'Eins'\n[[picture]]\nlanguage = 'en'\noutput = 'b.svg'\n\
                    [[picture]]\nstart = 2\noutput = 'c.svg'\n";
    let run = |language: &str| {
        sandbox.write("g.toml", format!("language = '{language}'\n{pictures}"));
        let said = sandbox.stderr("gallery g.toml --out site", 0);
        (said, String::from_utf8(sandbox.read("site/index.html")).unwrap())
    };
    let (_, page) = run("de");
    for words in [
        r#"<html lang="de">"#,
        "<h1>Galerie",
        "Inhalt",
        "Der gefangene Springer",
        "3 Bilder",
        "A knight trapped",
    ] {
        assert!(page.contains(words), "{words}");
    }
    assert!([">Contents", ">Command", ">Trapped", "Key to"].iter().all(|it| !page.contains(it)));

    sandbox.write("own.ftl", "language-tag = nl\ngallery-command = <script>\n");
    let (said, page) = run("own.ftl");
    assert_eq!(said.matches("English stands in").count(), 1, "{said}");
    assert!(page.contains(r#"<html lang="nl">"#) && page.contains("&lt;script&gt;"));
    sandbox.write("own.ftl", "title-trapped = Ingesloten\n");
    assert!(run("own.ftl").1.contains("Ingesloten"));
}
