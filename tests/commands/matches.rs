//! `wuzi match`, and `pbrain-wuzi` as an outside engine.

#[path = "../../crates/play/tests/play/outside_engines/fixtures.rs"]
mod fixtures;

use std::process::{Command, Output};
use std::thread;
use std::time::Duration;

use wuzi_engine::{Budget, Stop};
use wuzi_play::gomocup::EngineError;
use wuzi_play::{Player, Who};
use wuzi_rules::{Color, Game, Point, Rule};

use self::fixtures::{ask, game, set_up};

const BRAIN: &str = env!("CARGO_BIN_EXE_pbrain-wuzi");

fn player(path: &str) -> Player {
    Player::new(&Who::Engine(path.into()), None).unwrap()
}

/// Asks for an hour's thought, and stops it soon after.
fn ask_and_stop(player: &mut Player, game: &Game) -> Result<Option<Point>, EngineError> {
    let stop = Stop::default();
    thread::scope(|scope| {
        scope.spawn(|| {
            thread::sleep(Duration::from_millis(200));
            stop.stop();
        });
        player.choose_move(game, Budget::per_move(Duration::from_secs(3600)), &stop)
    })
}

fn wuzi_match(arguments: &[&str]) -> Output {
    Command::new(env!("CARGO_BIN_EXE_wuzi")).arg("match").args(arguments).output().unwrap()
}

fn text(bytes: &[u8]) -> String {
    String::from_utf8_lossy(bytes).into_owned()
}

/// Writes the mocks before any test starts a process: a child that is being started holds every
/// open file for a moment, and a script that is open for writing cannot be run.
fn prepare() {
    #[cfg(unix)]
    std::sync::LazyLock::force(&mocks::FOLDER);
}

#[test]
fn one_player_follows_any_change_of_position_size_or_rule() {
    prepare();
    let mut brain = player(BRAIN);
    for (size, rule, moves, answer) in [
        ("15", Rule::Freestyle, "a1 h8 b1 h10 c1 k3 d1", "E1"),
        ("15", Rule::Freestyle, "a1 h8 a2 h10 a3 k3 a4", "A5"),
        ("30x8", Rule::Freestyle, "ad1 h8 ad2 h6 ad3 k3 ad4 b2", "AD5"),
        ("15", Rule::Standard, "a1 a9 b1 b9 c1 c9 e1 o1 f1 d9", "E9"),
    ] {
        let game = game(size, rule, moves);
        assert_eq!(game.size().point_name(ask(&mut brain, &game).unwrap().unwrap()), answer);
    }
    let opening = game("15", Rule::Renju, "h8 i9 j8");
    let hurried = ask_and_stop(&mut brain, &opening).unwrap();
    assert!(hurried.is_none_or(|point| opening.check(point).is_ok()));
    assert!(ask(&mut brain, &opening).unwrap().is_some());
    assert_eq!(
        ask(&mut brain, &game("3", Rule::Freestyle, "")),
        Err(EngineError::Refused(String::new()))
    );
    assert!(matches!(ask(&mut player("./missing"), &opening), Err(EngineError::CannotStart(_))));
}

#[test]
fn two_outside_engines_get_through_swap2() {
    prepare();
    let output = wuzi_match(&[BRAIN, BRAIN, "--games=2", "--nodes=500", "--opening-rule=swap2"]);
    let report = text(&output.stdout);
    assert!(report.contains("Opening swap2: Black scores"), "{}", text(&output.stderr));
    assert!(!report.contains("Master took") && !report.contains("forfeits"), "{report}");
}

#[test]
fn an_engine_takes_the_right_colour_whatever_the_numbers_of_stones() {
    prepare();
    // H8 makes two fours, which wins for White and is a foul for Black.
    let (cross, corners) = ("e8 f8 g8 h9 h10 h11", "d8 h12 a1 a3 a5 o1 o3 o5 o15");
    let mut brain = player(BRAIN);
    for count in 2..=9 {
        let others = corners.split(' ').take(count).collect::<Vec<_>>().join(" ");
        for side in Color::BOTH {
            let game = set_up(Rule::Renju, side, cross, &others);
            let answer = game.size().point_name(ask(&mut brain, &game).unwrap().unwrap());
            assert_eq!(answer == "H8", side == Color::White, "{side:?} against {others}: {answer}");
        }
    }
}

#[test]
fn a_seeded_match_is_the_same_on_any_number_of_jobs() {
    prepare();
    let folder = tempfile::tempdir().unwrap();
    let sgf = folder.path().join("games.sgf");
    let play = |jobs| {
        let options = ["--games", "6", "--seed", "3", "--nodes", "300", "--jobs", jobs, "--sgf"];
        let output =
            wuzi_match(&[&["casual", "novice"], &options[..], &[sgf.to_str().unwrap()]].concat());
        assert!(output.status.success(), "{}", text(&output.stderr));
        assert!(text(&output.stdout).contains("95% interval"));
        let games = text(&std::fs::read(&sgf).unwrap());
        assert_eq!(games.matches("PB[casual]").count(), 3);
        assert_eq!(games.matches("PB[novice]").count(), 3);
        let moves =
            games.split(';').filter(|node| node.starts_with("B[") || node.starts_with("W["));
        moves.map(|node| node[..5].to_owned()).collect::<Vec<_>>()
    };
    let moves = play("1");
    assert!(moves.len() > 6 * 9);
    assert_eq!(moves, play("3"));
}

#[test]
fn pbrain_wins_a_match_against_random_under_every_rule() {
    prepare();
    for rule in Rule::ALL {
        let output =
            wuzi_match(&[BRAIN, "random", "--games=2", "--nodes=500", "--rule", rule.name()]);
        let report = text(&output.stdout);
        assert!(report.contains("(2 won, 0 drawn, 0 lost)"), "{rule}: {report}");
    }
}

#[test]
fn a_match_names_what_is_wrong_with_its_arguments() {
    prepare();
    for (arguments, status, cause) in [
        (&["human", "club"][..], 2, "human"),
        (&["club", "clob"], 2, "clob"),
        (&["club", "club", "--games", "0"], 2, "--games"),
        (&["club", "club", "--size", "4", "--rule", "renju"], 2, "does not fit"),
        (&["random", "./missing"], 1, "./missing: the engine cannot be started"),
        (&["club", "club", "--openings", "missing.tsv"], 1, "missing.tsv"),
        (&["club", "club", "--sgf", "games.psq"], 1, "only an .sgf"),
    ] {
        let output = wuzi_match(arguments);
        assert_eq!(output.status.code(), Some(status), "{arguments:?}");
        assert!(text(&output.stderr).contains(cause), "{}", text(&output.stderr));
    }
}

#[test]
fn a_match_that_cannot_start_leaves_an_earlier_file_alone() {
    prepare();
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("old.sgf");
    std::fs::write(&path, "earlier games").unwrap();
    let output = wuzi_match(&["./missing", "random", "--sgf", path.to_str().unwrap()]);
    assert_eq!(output.status.code(), Some(1));
    assert_eq!(std::fs::read_to_string(&path).unwrap(), "earlier games");
    assert_eq!(std::fs::read_dir(folder.path()).unwrap().count(), 1);
}

/// Engines that misbehave, as shell scripts.
#[cfg(unix)]
mod mocks {
    use std::fs;
    use std::os::unix::fs::PermissionsExt;
    use std::path::PathBuf;
    use std::sync::LazyLock;

    use super::*;

    /// Each mock has a name, and the `case` branches that come before the usual ones.
    const MOCKS: &[(&str, &str)] = &[
        ("forfeits", "DONE|TURN*) exit 3;;"),
        ("no-swap2", "SWAP2BOARD) echo UNKNOWN;;"),
        ("no-swap2-or-about", "ABOUT|SWAP2BOARD) echo UNKNOWN command $line;;"),
    ];

    pub static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
        let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("mock engines");
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();
        for (name, branches) in MOCKS {
            let script = format!(
                "#!/bin/sh\nwhile read -r line; do line=${{line%?}}\n\
                 case $line in {branches}\n\
                 *START*) echo OK;; ABOUT) echo 'name=\"mock\"';; END) exit;; esac\ndone\n"
            );
            fs::write(folder.join(name), script).unwrap();
            fs::set_permissions(folder.join(name), fs::Permissions::from_mode(0o755)).unwrap();
        }
        folder
    });

    #[test]
    fn a_refusal_of_swap2_does_not_wait_for_the_time_to_run_out() {
        // With a limit of nodes alone, the time for a step does not run out.
        let options = ["--games=1", "--nodes=500", "--opening-rule=swap2", "--draw-after=3"];
        for name in ["no-swap2", "no-swap2-or-about"] {
            let path = FOLDER.join(name);
            let output = wuzi_match(&[&[path.to_str().unwrap(), "random"], &options[..]].concat());
            let report = text(&output.stdout);
            assert!(report.contains(&format!("Master took the opening's steps for {name}.")));
        }
    }

    #[test]
    fn a_match_finds_an_engine_on_the_path() {
        prepare();
        let decoys = tempfile::tempdir().unwrap();
        fs::write(decoys.path().join("pbrain-wuzi"), "not a program").unwrap();
        let folders = [decoys.path(), std::path::Path::new(BRAIN).parent().unwrap()];
        let output = Command::new(env!("CARGO_BIN_EXE_wuzi"))
            .args(["match", "pbrain-wuzi", "random", "--games=2", "--nodes=500"])
            .env("PATH", std::env::join_paths(folders).unwrap())
            .output()
            .unwrap();
        assert!(text(&output.stdout).contains("(2 won, 0 drawn"), "{}", text(&output.stderr));
    }

    #[test]
    fn a_crash_forfeits_one_game_and_the_match_goes_on() {
        let output =
            wuzi_match(&["random", FOLDER.join("forfeits").to_str().unwrap(), "--games=2"]);
        let report = text(&output.stdout);
        assert_eq!(report.matches("forfeits: the engine quit unexpectedly").count(), 2, "{report}");
        assert!(report.contains("(2 won, 0 drawn, 0 lost)"), "{report}");
    }
}
