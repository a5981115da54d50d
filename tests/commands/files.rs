//! `wuzi show`, `wuzi convert` and what all subcommands share, run as a script would run them.

use std::fs;
use std::process::{Command, Stdio};

use serde_json::{Value, json};

use crate::folder::{Folder, Run};

fn show(input: &str, options: &[&str]) -> Run {
    Folder::empty().run_with(&[&["show", "-"], options].concat(), input)
}

#[test]
fn json_has_the_documented_fields() {
    let run = show("h8 a1 i8 a3 j7 a5 j6 a7", &["--json", "--rule", "renju"]);
    let expected = json!({
        "width": 15, "height": 15, "line": 5, "rule": "renju",
        "moves": [[7, 7], [0, 14], [8, 7], [0, 12], [9, 8], [0, 10], [9, 9], [0, 8]],
        "verdict": null,
        "forbidden": [[9, 7]],
        "games": 1, "black": "", "white": "", "opening": null,
        "rule_guessed": false, "opening_rule": null, "offers": [],
    });
    assert_eq!((run.json(), run.err.as_str()), (expected, ""));
}

#[test]
fn the_verdict_is_the_boards_and_not_the_records() {
    let verdict = |input, size| show(input, &["--json", "--size", size]).json()["verdict"].clone();
    assert_eq!(verdict("a1 b1 a2 b2 a3", "3"), "black");
    assert_eq!(verdict("b2 a1 a3 c1 b1 b3 a2 c2 c3", "3"), "draw");
    assert_eq!(verdict("(;RU[renju];B[hh];W[];B[])", "15"), "draw");
    assert_eq!(verdict("(;RU[renju];B[hh];W[];B[];W[aa])", "15"), Value::Null);
    assert_eq!(verdict("(;RU[standard];B[hh];W[];B[])", "15"), Value::Null);
    assert_eq!(verdict("(;RE[W+R];B[hh])", "15"), Value::Null);
}

#[test]
fn the_board_is_drawn_with_its_labels_and_the_last_move() {
    let expected = "\
3x3, freestyle, 3 in a row

  3 (X) .  .
  2  X  O  .
  1  X  O  .
     A  B  C

Move 5: Black A3
Black wins: A3 to A1
";
    assert_eq!(show("a1 b1 a2 b2 a3", &["--size", "3"]).out, expected);
}

#[test]
fn an_illegal_move_is_a_warning_on_standard_error() {
    let run = show("h8 i9 h8", &["--json"]);
    assert_eq!(run.json()["moves"], json!([[7, 7], [8, 6]]));
    assert!(run.err.contains("standard input: game 1: move 3, H8, is illegal"), "{}", run.err);
}

#[test]
fn a_file_sends_no_escape_codes_to_the_terminal() {
    for input in ["(;PB[\x1b[2J]GN[\u{9b}1m]RU[\x07]C[\x1b\\]0;x])", "\x1b[2J", "{\"\\u001b\":1"] {
        let run = show(input, &[]);
        let shown = run.out + &run.err;
        assert!(
            !shown.is_empty() && !shown.contains(|c: char| c.is_control() && c != '\n'),
            "{shown:?}"
        );
    }
}

#[test]
fn errors_name_the_file_and_set_the_status() {
    let run = Folder::empty().run_with(&["show", "no such game.sgf"], "");
    assert!(run.status == 1 && run.out.is_empty() && run.err.contains("no such game.sgf"));
    assert_eq!(show("", &[]).err, "wuzi: standard input: the file is empty\n");
    assert_eq!(show("", &["--size", "101"]).status, 2);
    assert_eq!(show("", &["--rule", "chess"]).status, 2);
}

#[test]
fn a_game_goes_through_every_format_under_chinese_names() {
    let home = Folder::empty();
    fs::create_dir(home.join("棋 谱")).unwrap();
    let mut from = "-".to_owned();
    let mut input = "h8 i9 j10";
    let expected = show(input, &["--json"]).json();
    for extension in ["SGF", "psq", "wuzi", "txt"] {
        let to = format!("棋 谱/第一 局.{extension}");
        let run = home.run_with(&["convert", &from, &to], input);
        assert_eq!((run.status, run.err.as_str()), (0, ""));
        assert_eq!(home.run_with(&["show", &to, "--json"], "").json(), expected);
        from = to;
        input = "";
    }
}

#[test]
fn convert_says_what_is_lost_and_a_failure_leaves_the_old_file() {
    let home = Folder::empty();
    let run = home.run_with(&["convert", "-", "a.psq"], "(;B[hh](;W[aa])(;W[bb]))");
    assert!(run.status == 0 && run.err.contains("cannot hold variations"), "{}", run.err);

    for (name, cause) in
        [("old.sgf", "60x60"), ("old.lib", "15x15"), ("old.rif", "formats"), ("old.doc", "formats")]
    {
        home.write(name, "precious");
        let run = home.run_with(&["convert", "-", name, "--size", "60"], "h8");
        assert!(run.status == 1 && run.err.contains(cause), "{}", run.err);
        assert_eq!(home.read_text(name), "precious");
    }
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 5);
}

#[test]
fn every_subcommand_and_option_is_explained() {
    let mut commands = vec![<wuzi_cli::Command as clap::Subcommand>::augment_subcommands(
        clap::Command::new("wuzi"),
    )];
    while let Some(command) = commands.pop() {
        for argument in command.get_arguments() {
            let help = argument.get_help().map(ToString::to_string).unwrap_or_default();
            assert!(!help.is_empty() && !help.starts_with('['), "{command}: {}", argument.get_id());
        }
        assert!(command.get_subcommands().all(|command| command.get_about().is_some()));
        commands.extend(command.get_subcommands().cloned());
    }
}

#[test]
fn the_engine_alone_gives_its_version_and_ignores_a_hosts_arguments() {
    let run = |argument| {
        let mut command = Command::new(env!("CARGO_BIN_EXE_pbrain-wuzi"));
        let output = command.arg(argument).stdin(Stdio::null()).output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{output:?}");
        String::from_utf8(output.stdout).unwrap()
    };
    assert_eq!(run("--version"), format!("pbrain-wuzi {}\n", env!("CARGO_PKG_VERSION")));
    assert!(run("--help").contains("Gomocup"));
    assert_eq!(run("--config=x"), "");
}

#[test]
fn a_reader_that_has_gone_away_is_no_error() {
    let folder = Folder::empty();
    folder.write("game", "h8 i9");
    for line in [
        "--help",
        "show game",
        "show game --json",
        "solve game --json",
        "review game --seconds 0.001",
        "match random random --games 2",
        "bench search --ms 1",
        "train play --games 1 --nodes 10",
        "coach calibrate --games 1 --nodes 10",
    ] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let mut command = Command::new(env!("CARGO_BIN_EXE_wuzi"));
        command.args(line.split(' ')).current_dir(folder.path()).stdout(writer);
        let output = command.output().unwrap();
        assert!(output.status.success() && output.stderr.is_empty(), "{line}: {output:?}");
    }
}

#[test]
fn a_misspelt_subcommand_is_named_with_the_right_spelling() {
    for next in ["game.sgf", "--json"] {
        let run = Folder::empty().run_with(&["sovle", next], "");
        assert_eq!(run.status, 2);
        assert!(run.err.contains("'sovle'") && run.err.contains("'solve'"), "{}", run.err);
    }
    let run = Folder::empty().run_with(&["missing.sgf", "other.sgf"], "");
    assert!(run.status == 2 && run.err.contains("'other.sgf'"), "{}", run.err);
}

#[test]
fn a_review_in_chinese_has_its_columns_lined_up_and_the_same_json() {
    let review = |moves, options: &[&str]| {
        Folder::empty().run_with(&[&["review", "-", "--size=3"], options].concat(), moves)
    };
    let text = review("b2 pass a1", &["--lang", "zh"]).out;
    let lines: Vec<&str> = text.lines().collect();
    assert_eq!(lines[0], "手数  棋方   实战    最佳   X的胜率");
    assert!(lines[1].starts_with("   1  X      B2      "), "{text}");
    assert!(lines[2].starts_with("   2  O      停一手  "), "{text}");
    assert!(!text.contains(|c: char| c.is_ascii_lowercase()), "{text}");
    assert_eq!(review("", &["--lang", "zh"]).err, "wuzi: standard input: 内容是空的\n");
    assert!(review("b2", &[]).out.starts_with("Move  Side   Played  Best   X's chances\n"));

    let json = review("b2 b1 a1 c3 a3 a2 c1", &["--lang", "zh", "--json"]).json();
    assert_eq!(
        (&json["turning_point"], &json["moves"][1]["label"]),
        (&json!(2), &json!("blunder"))
    );
    assert!(!json["moves"][1]["comment"].as_str().unwrap().is_ascii());
}

#[test]
fn a_review_gives_each_sides_accuracy_and_the_reason_for_each_error() {
    let json = Folder::empty().run_with(&["review", "-", "--json"], "h8 h9 i8 i9 j8 a1").json();
    let accuracy = &json["accuracy"];
    let why = &json["moves"][5]["why"];
    assert!(accuracy["black"].as_f64() > accuracy["white"].as_f64(), "{accuracy}");
    assert_eq!(
        (&why["kind"], &why["points"]),
        (&json!("left-three"), &json!([[7, 7], [8, 7], [9, 7]]))
    );
    assert_eq!(why["better"][0], json["moves"][5]["best"]);
    assert!(json["moves"][0]["why"].is_null());
}

#[test]
fn drills_list_every_right_answer() {
    let drills = |moves, size| {
        Folder::empty().run_with(&["drills", "-", "--json", "--size", size], moves).json()["drills"]
            .clone()
    };
    let found = drills("b2 a1 b1 c3 a2 a3", "3");
    let defence = found.as_array().unwrap().iter().find(|drill| drill["number"] == 4).unwrap();
    assert_eq!((&defence["kind"], &defence["answers"]), (&json!("defend"), &json!([[1, 0]])));
    let found = drills("h8 a1 i8 a15 j8 o1 o15", "15");
    let win = found.as_array().unwrap().last().unwrap();
    assert_eq!((&win["number"], &win["kind"]), (&json!(7), &json!("win")));
    for open_four in [json!([6, 7]), json!([10, 7])] {
        assert!(win["answers"].as_array().unwrap().contains(&open_four), "{win}");
    }
    assert_eq!(drills("h8 h9", "15"), json!([]));
}

#[test]
fn puzzles_are_rated_once_each_and_a_bad_row_is_named() {
    let folder = Folder::empty();
    let rate = |rows: &str| {
        folder.write("t.tsv", format!("kind\trule\tblack\twhite\tsolution\n{rows}"));
        folder.run_with(&["coach", "rate", "t.tsv", "t.tsv"], "")
    };
    let table = rate("win\tfreestyle\tG8 H8 I8\tG9 H7 J10\tJ8 F8 K8\n").out;
    assert!(table.lines().count() == 2 && table.contains("K8\topen-four\t"), "{table}");
    let bad = rate("win\tfreestyle\tG8\tG8\tJ8\n");
    assert!(bad.status == 1 && bad.err.contains("t.tsv: this row is not a puzzle"), "{}", bad.err);
}

#[test]
fn a_second_review_replaces_only_the_coachs_lines() {
    let home = Folder::empty();
    let path = home.join("a.sgf");
    fs::write(&path, "(;GM[4]SZ[15];B[hh]C[Coach: keep the centre];W[ii])").unwrap();
    for (language, expected) in [("en", (3, 0)), ("zh", (1, 2)), ("zh", (1, 2)), ("en", (3, 0))] {
        let args = ["review", "a.sgf", "--out", "a.sgf", "--seconds", "0.01", "--lang", language];
        let run = home.run_with(&args, "");
        assert_eq!((run.status, run.err.as_str()), (0, ""));
        let saved = fs::read_to_string(&path).unwrap();
        assert!(saved.contains("C[Coach: keep the centre\n"), "{saved}");
        assert_eq!((saved.matches("Coach:").count(), saved.matches("教练：").count()), expected);
    }
}

#[test]
fn a_sentence_added_in_the_coachs_own_words_survives_a_second_review() {
    let home = Folder::empty();
    let path = home.join("a.sgf");
    let review = || {
        let args = ["review", "a.sgf", "--out", "a.sgf", "--seconds", "0.01"];
        assert_eq!(home.run_with(&args, "").err, "");
        fs::read_to_string(&path).unwrap()
    };
    fs::write(&path, "(;B[hh])").unwrap();
    fs::write(&path, review().replace("])", " J9 was better.])")).unwrap();
    let saved = review();
    assert!(saved.contains("C[J9 was better.\nCoach:"), "{saved}");
    assert_eq!(saved.matches("Coach:").count(), 1, "{saved}");
}

const TWO_GAMES: &str =
    "(;RU[Yamaguchi]PB[Ann]5A[gg];B[hh];W[hg];B[ig];W[ii];B[jj])\n(;PB[Bob];B[aa];W[bb])";

#[test]
fn any_game_of_a_file_can_be_chosen() {
    let first = show(TWO_GAMES, &["--json"]).json();
    let about =
        ["games", "black", "opening_rule", "offers", "rule_guessed"].map(|key| first[key].clone());
    assert_eq!(json!(about), json!([2, "Ann", "yamaguchi", [[6, 6], [9, 9]], false]));
    assert!(show(TWO_GAMES, &[]).out.contains("The first of 2 games"));
    let second = show(TWO_GAMES, &["--game", "2"]).out;
    assert!(second.contains("Bob") && second.contains("Game 2 of 2") && second.contains("a guess"));
    let run = show(TWO_GAMES, &["--game", "3"]);
    assert!(run.status == 1 && run.err.contains("no game 3: the last is 2"), "{}", run.err);
    assert_eq!(show(TWO_GAMES, &["--game", "0"]).status, 2);

    let home = Folder::empty();
    assert!(home.run_with(&["solve", "-", "--fours"], TWO_GAMES).err.contains("first of 2 games"));
    assert_eq!(home.run_with(&["convert", "-", "a.txt", "--game", "2"], TWO_GAMES).status, 0);
    assert_eq!(home.read_text("a.txt"), "a15 b14\n");
}

#[test]
fn a_review_in_place_keeps_every_other_game() {
    let home = Folder::empty();
    let review = |file: &str| {
        home.run_with(&["review", file, "--out", file, "--game", "2", "--seconds", "0.01"], "")
    };
    home.write("c.sgf", TWO_GAMES);
    for _ in 0..2 {
        assert_eq!(review("c.sgf").err, "");
        let text = home.read_text("c.sgf");
        assert!(text.contains("PB[Ann]5A[gg]") && text.matches("Coach:").count() == 2, "{text}");
    }
    let lines = "h8 i9 j8\nh8 h9 j9\n";
    home.write("c.txt", lines);
    assert_eq!(review("c.txt").status, 1);
    assert_eq!(home.read_text("c.txt"), lines);
    let run = home.run_with(&["convert", "c.txt", "c.sgf"], "");
    assert!(run.err.contains("writes over 2 games"), "{}", run.err);
}

#[test]
fn an_encoding_can_be_given() {
    let home = Folder::empty();
    home.write("a.sgf", encoding_rs::BIG5.encode("(;PB[林];B[hh])").0);
    let run = |name| home.run_with(&["show", "a.sgf", "--json", "--encoding", name], "");
    assert_eq!(run("big5").json()["black"], "林");
    assert!(run("utf-8").err.contains("garbled"));
    assert_eq!(run("klingon").status, 2);
}

#[test]
fn a_file_that_was_not_read_in_full_is_kept_when_it_is_written_over() {
    let home = Folder::empty();
    for (old, copy) in [("(;B[hh];W[hh];B[aa])", "a.sgf.bak"), ("Notes (;B[ii])", "a.sgf.2.bak")] {
        home.write("a.sgf", old);
        let run = home.run_with(&["convert", "a.sgf", "a.sgf"], "");
        assert!(run.status == 0 && run.err.contains(copy), "{}", run.err);
        assert_eq!(home.read_text(copy), old);
    }
    assert_eq!(home.run_with(&["convert", "a.sgf", "a.sgf"], "").err, "");
    assert_eq!(fs::read_dir(home.path()).unwrap().count(), 3);
}

#[test]
fn a_library_keeps_the_encoding_that_was_given_for_it() {
    let home = Folder::empty();
    let old = [b"\xffRenLib\xff\x03\x04", &[0xff; 10][..], b"\0\0\x78\x48\xe4\xe0\0\0"].concat();
    home.write("a.lib", &old);
    for out in ["b.lib", "a.lib"] {
        let run = home.run_with(&["convert", "a.lib", out, "--encoding", "windows-1251"], "");
        assert_eq!((run.status, run.err.as_str()), (0, ""));
        assert_eq!(home.read(out), old);
    }
}
