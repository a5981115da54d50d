//! `wuzi import`, `find`, `analyse` and `diagram`, run as a script would run them.

use std::fs;
use std::io::{BufRead, BufReader};
use std::process::Stdio;

use serde_json::{Value, json};

use crate::folder::{Folder, Run};

const GAMES: &str = "(;PB[Ann]PW[Bo]RE[B+R];B[hh];W[hg];B[ig];W[jf])(;PB[Cy]PW[Di];B[hh];W[hh])\
    (;PB[Bo]PW[Ann]RE[W+R];B[hh];W[ih];B[ii];W[jj])";

#[test]
fn imported_games_are_found_turned_to_fit_and_can_be_removed() {
    let home = Folder::with(&[("a.sgf", GAMES), ("asked.txt", "h8 h9 g9")]);
    assert_eq!(home.json("find asked.txt")["games"], 0);
    let Run { status, out, err } = home.run("import a.sgf");
    assert_eq!((status, out.as_str()), (0, "Added 2 games. Skipped: 1.\n"));
    assert!(err.contains("a.sgf: game 2 (Cy – Di) is skipped: move 2, H8"), "{err}");
    assert!(home.run("import ./a.sgf").out.starts_with("Added 0 games. Already there: 2."));
    let found = home.json("find asked.txt");
    assert_eq!(found["games"], 2);
    assert_eq!(
        found["moves"],
        json!([{"point": [5, 5], "games": 2, "black": 1, "draw": 0, "white": 1}])
    );
    assert_eq!(home.json("find asked.txt --player ann --as white")["listed"][0]["result"], "white");
    assert_eq!(home.run("import --list").out.lines().count(), 1);
    assert_eq!(home.run("import --remove a.sgf").out, "Removed 2 games.\n");
    assert_eq!(home.json("find asked.txt")["moves"], json!([]));
}

#[test]
fn a_file_that_cannot_be_read_fails_the_import_of_no_other() {
    let home = Folder::with(&[("a.sgf", GAMES)]);
    let Run { status, out, err } = home.run("import missing.sgf a.sgf");
    assert!(
        status == 1 && out.starts_with("Added 2 games") && err.contains("missing.sgf"),
        "{err}"
    );
}

#[test]
fn the_games_that_count_are_of_the_positions_rule_and_not_ones_own() {
    let games = "(;RU[renju]DT[2019];B[hh])(;RU[standard]DT[24.05.2021];B[hh])(;DT[2020];B[hh])";
    let home =
        Folder::with(&[("a.sgf", games), ("asked.txt", "h8"), ("renju.sgf", "(;RU[renju];B[hh])")]);
    fs::create_dir_all(home.join("data/games")).unwrap();
    assert_eq!(home.run("convert renju.sgf data/games/a.wuzi").status, 0);
    home.run("import a.sgf");
    for (args, rules) in [
        ("asked.txt --rule renju", json!({"renju": 1})),
        ("asked.txt --rule caro", json!({})),
        ("asked.txt --rule freestyle", json!({"freestyle": 1})),
        ("renju.sgf", json!({"renju": 1})),
        ("renju.sgf --of-rule standard", json!({"standard": 1})),
        ("renju.sgf --with-mine", json!({"renju": 2})),
        ("renju.sgf --any-rule --only-mine", json!({"renju": 1})),
        ("asked.txt", json!({"freestyle": 1, "renju": 1, "standard": 1})),
    ] {
        assert_eq!(home.json(&format!("find {args}"))["rules"], rules, "{args}");
    }
    let listed = &home.json("find asked.txt")["listed"];
    assert_eq!([0, 1, 2].map(|index| &listed[index]["date"]), ["2021-05-24", "2020", "2019"]);
}

#[test]
fn standard_input_and_a_single_game_replace_nothing() {
    let home = Folder::with(&[
        ("a.sgf", "(;B[hh];W[aa])(;B[hh];W[bb])"),
        ("b.txt", "h8 c3"),
        ("c.txt", "h8 d4"),
        ("asked.txt", "h8"),
    ]);
    for name in ["b.txt", "c.txt"] {
        let input = fs::File::open(home.join(name)).unwrap();
        assert!(home.command(&["import", "-"]).stdin(input).output().unwrap().status.success());
    }
    home.run("import a.sgf --game 1");
    home.run("import a.sgf --game 2");
    assert_eq!(home.json("find asked.txt")["games"], 4);
}

#[test]
fn a_kill_during_an_import_leaves_the_collection_as_it_was() {
    // It cannot end while nobody reads its warnings, so it is killed with games half added.
    let many: String = (0..5000).map(|n| format!("(;PB[{n}];B[hh];W[hg])(;B[aa];W[aa])")).collect();
    let home = Folder::with(&[("a.sgf", GAMES), ("many.sgf", &many), ("asked.txt", "h8")]);
    home.run("import a.sgf");
    let mut import = home.command(&["import", "many.sgf"]).stderr(Stdio::piped()).spawn().unwrap();
    let mut warnings = BufReader::new(import.stderr.take().unwrap()).lines();
    assert!(warnings.nth(500).is_some());
    assert_eq!(home.json("find asked.txt")["games"], 2);
    import.kill().unwrap();
    import.wait().unwrap();
    assert_eq!(home.json("find asked.txt")["games"], 2);
    home.run("import many.sgf");
    assert_eq!(home.json("find asked.txt")["games"], 5002);
}

#[test]
fn analysis_ranks_as_many_lines_as_are_asked_for_among_the_points_allowed() {
    let home = Folder::with(&[("a.txt", "h8 h9 i9"), ("three.txt", "h8 a1 i8 a3 j8 a5")]);
    let points = |args: &str| {
        let report = home.json(&format!("analyse {args} --seconds 0.2"));
        Vec::from_iter(report["lines"].as_array().unwrap().iter().map(|line| line["point"].clone()))
    };
    assert_eq!(points("a.txt --lines 10").len(), 10);
    assert_eq!(points("a.txt --only a15,o15 --without o15"), [json!([0, 0])]);
    assert!(
        points("three.txt --without g8,k8")
            .iter()
            .all(|point| ![json!([6, 7]), json!([10, 7])].contains(point))
    );
    assert_eq!(home.json("analyse three.txt --lines 1 --seconds 60")["lines"][0]["win_in"], 2);
    assert_eq!(
        [home.run("analyse a.txt --lines 11").status, home.run("analyse a.txt --only h8").status],
        [2, 1]
    );
}

#[test]
fn an_outside_engine_is_the_analyst() {
    let home = Folder::with(&[("four.txt", "h8 g8 i8 a3 j8 a5 k8 a7")]);
    let engine = env!("CARGO_BIN_EXE_pbrain-wuzi");
    let output =
        home.command(&["analyse", "four.txt", "--json", "--engine", engine]).output().unwrap();
    assert_eq!(
        serde_json::from_slice::<Value>(&output.stdout).unwrap()["lines"][0]["point"],
        json!([11, 7])
    );
}

/// Checks that an SVG file is well formed, and returns each of its texts.
fn texts(svg: &[u8]) -> Vec<String> {
    let svg = str::from_utf8(svg).unwrap();
    let mut reader = quick_xml::Reader::from_str(svg);
    while reader.read_event().unwrap() != quick_xml::events::Event::Eof {}
    let inside = |text: &str| text[text.find('>').unwrap() + 1..text.find('<').unwrap()].to_owned();
    svg.split("<text ")
        .skip(1)
        .map(|element| quick_xml::escape::unescape(&inside(element)).unwrap().into())
        .collect()
}

#[test]
fn a_diagram_has_its_numbers_labels_crop_and_caption_as_text() {
    let home = Folder::with(&[("a.sgf", "(;B[hh];W[hg];B[ig];W[jf]LB[ih:<a>][aa:far]TR[hh])")]);
    let caption = "花月 </text><script>& \"x\"";
    let args = [
        "diagram",
        "a.sgf",
        "a.SVG",
        "--from",
        "3",
        "--crop=d10:l6",
        "--no-coordinates",
        "--caption",
        caption,
    ];
    assert!(home.command(&args).status().unwrap().success());
    assert_eq!(texts(&home.read("a.SVG")), ["3", "4", "<a>", caption]);
    home.run("diagram a.sgf b.svg --move 3 --from 2 --renumber --crop --print --caption \u{1}");
    assert_eq!(texts(&home.read("b.svg")).join(" "), "F G H I J K 11 10 9 8 7 6 1 2 \u{fffd}");
}

#[test]
fn the_extension_decides_the_format_and_print_has_no_colour() {
    let home = Folder::with(&[("a.txt", "h8 h9 i9")]);
    let has_colour = |args: &str| {
        home.run(args);
        let picture = tiny_skia::Pixmap::decode_png(&home.read("a.png")).unwrap();
        picture.pixels().iter().any(|pixel| pixel.red() != pixel.blue())
    };
    assert!(has_colour("diagram a.txt a.png") && !has_colour("diagram a.txt a.png --print"));
    for (args, said) in [
        ("a.jpg", ".svg or .png"),
        ("a.svg --move 4", "the last is 3"),
        ("a.svg --crop=a1:z9", "two corners"),
    ] {
        let Run { status, err, .. } = home.run(&format!("diagram a.txt {args}"));
        assert!(status == 1 && err.contains(said), "{err}");
    }
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 2);
}
