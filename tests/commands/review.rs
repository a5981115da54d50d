//! `wuzi review` and `wuzi coach`.

use std::io::Write;
use std::process::{Command, Stdio};

/// No search of a decided game runs this long, so none is cut short on a busy machine.
const AMPLE_TIME: &str = "--seconds=600";

fn wuzi_review(input: &str, arguments: &[&str]) -> std::process::Output {
    let mut command = Command::new(env!("CARGO_BIN_EXE_wuzi"));
    command.args(["review", "-"]).args(arguments);
    let mut child = command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // Wrong usage ends it before it reads.
    let _ = child.stdin.take().unwrap().write_all(input.as_bytes());
    child.wait_with_output().unwrap()
}

#[test]
fn the_command_prints_text_and_json_and_saves_comments() {
    let moves = "b2 b1 a1 c3 a3 a2 c1";
    let output = wuzi_review(moves, &["--size=3", AMPLE_TIME, "--json"]);
    let json: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!(json["turning_point"], 2);
    assert_eq!(json["moves"].as_array().unwrap().len(), 7);
    let second = &json["moves"][1];
    assert_eq!((&second["number"], &second["label"]), (&2.into(), &"blunder".into()));
    assert_eq!(
        (&second["played"], &second["black_chance"]),
        (&serde_json::json!([1, 2]), &1.0.into())
    );

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("reviewed.sgf");
    let mut input = moves.to_owned();
    for _ in 0..2 {
        let output =
            wuzi_review(&input, &["--size=3", AMPLE_TIME, "--out", path.to_str().unwrap()]);
        assert!(String::from_utf8_lossy(&output.stdout).contains("Move 2 lost the game."));
        assert_eq!(String::from_utf8_lossy(&output.stderr), "");
        input = std::fs::read_to_string(&path).unwrap();
        assert_eq!(input.matches("Coach").count(), 7, "a second review replaces the first");
    }
    for seconds in ["0", "nan", "1e99", "x"] {
        assert_eq!(wuzi_review(moves, &["--seconds", seconds]).status.code(), Some(2));
    }
    assert_eq!(wuzi_review(moves, &["--out", "game.doc"]).status.code(), Some(1));
}

#[test]
fn json_charges_each_stone_and_step_of_an_opening_to_whoever_took_it() {
    // The second player adds two stones, and the first then takes White.
    let game =
        "(;SZ[15]RU[standard swap2]CHOICES[add-two][swap];B[hh];W[ih];B[ii];W[gg];B[aa];W[jj])";
    let output = wuzi_review(game, &["--seconds=0.001", "--json"]);
    let json: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    let column = |list: &str, field: &str| {
        let entries = json[list].as_array().unwrap().iter();
        entries.map(|entry| entry[field].as_str().unwrap()).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(column("moves", "seat"), "first first first second second first");
    assert_eq!(column("steps", "seat"), "first first first second second second first");
    assert_eq!(column("steps", "kind"), "stone stone stone choice stone stone choice");
    assert_eq!(column("steps", "label").split(' ').count(), 7);
}

#[test]
fn a_move_in_a_lost_position_is_not_praised() {
    // Black makes an open four, White plays A1, and Black wins.
    let game = "(;SZ[15]AB[hh][ih][jh]AW[hg][gg][fg];B[kh];W[ao];B[lh])";
    let output = wuzi_review(game, &[AMPLE_TIME]);
    let text = String::from_utf8_lossy(&output.stdout);
    let second = text.lines().nth(2).unwrap();
    assert!(second.contains("A1") && second.ends_with("already lost"), "{text}");
}

#[test]
fn mining_and_calibration_repeat_for_a_seed() {
    for (arguments, lines) in [
        (&["mine", "--count=2", "--seed=7"][..], 3..=3),
        (&["calibrate", "--games=3", "--nodes=300"], 3..=8),
    ] {
        let run = || {
            Command::new(env!("CARGO_BIN_EXE_wuzi")).arg("coach").args(arguments).output().unwrap()
        };
        let first = run();
        assert!(first.status.success());
        assert!(lines.contains(&String::from_utf8_lossy(&first.stdout).lines().count()));
        assert_eq!(first.stdout, run().stdout);
    }
}
