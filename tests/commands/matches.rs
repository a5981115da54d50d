//! Outside engines as players, and `wuzi match`.

use std::process::{Command, Output};
use std::thread;
use std::time::Duration;

use wuzi_engine::{Budget, Level, Stop};
use wuzi_play::gomocup::{Fault, Player, Who};
use wuzi_rules::{Color, Game, Point, Rule, Rules, Size};

const BRAIN: &str = env!("CARGO_BIN_EXE_pbrain-wuzi");

/// An hour that no test waits out: an engine answers after its nodes, or at once.
const AMPLE: Budget =
    Budget { turn: Duration::from_secs(3600), game_left: None, nodes: Some(2_000), depth: None };

fn player(path: &str) -> Player {
    Player::new(&Who::Engine(path.into()), None).unwrap()
}

fn game(size: &str, rule: Rule, moves: &str) -> Game {
    let mut game = Game::new(Rules::with_default_line(size.parse().unwrap(), rule).unwrap());
    for name in moves.split_whitespace() {
        game.play(game.size().parse_point(name).unwrap()).unwrap();
    }
    game
}

/// A position with these stones of the side to move, and these of its opponent.
fn set_up(rule: Rule, to_move: Color, own: &str, others: &str) -> Game {
    let mut stones = Vec::new();
    for (names, color) in [(own, to_move), (others, !to_move)] {
        for name in names.split_whitespace() {
            stones.push((Size::STANDARD.parse_point(name).unwrap(), color));
        }
    }
    Game::with_setup(Rules::new(Size::STANDARD, 5, rule).unwrap(), stones, to_move).unwrap()
}

fn ask(player: &mut Player, game: &Game) -> Result<Option<Point>, Fault> {
    player.choose_move(game, AMPLE, &Stop::default())
}

/// Asks for an hour's thought, and stops it soon after `has_started` holds.
fn ask_and_stop(
    player: &mut Player,
    game: &Game,
    has_started: impl Fn() -> bool + Sync,
) -> Result<Option<Point>, Fault> {
    let stop = Stop::default();
    thread::scope(|scope| {
        scope.spawn(|| {
            while !has_started() {
                thread::sleep(Duration::from_millis(5));
            }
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
fn who_is_a_human_a_level_or_a_path() {
    assert_eq!("Human".parse(), Ok(Who::Human));
    assert_eq!("club".parse(), Ok(Who::Level(Level::Club)));
    let engine: Who = "./engines/pbrain-rapfi.exe".parse().unwrap();
    assert_eq!(engine.name(), "rapfi");
    assert_eq!(engine.to_string().parse(), Ok(engine));
    assert!("casul".parse::<Who>().unwrap_err().to_string().contains("casual"));
    assert!(Player::new(&Who::Human, None).is_none());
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
    let hurried = ask_and_stop(&mut brain, &opening, || true).unwrap();
    assert!(hurried.is_none_or(|point| opening.check(point).is_ok()));
    assert!(ask(&mut brain, &opening).unwrap().is_some());
    assert_eq!(
        ask(&mut brain, &game("3", Rule::Freestyle, "")),
        Err(Fault::Refused(String::new()))
    );
    assert!(matches!(ask(&mut player("./missing"), &opening), Err(Fault::CannotStart(_))));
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

    use wuzi_rules::IllegalMove;

    use super::*;

    /// A name, and the `case` branches that come before the usual ones.
    const MOCKS: &[(&str, &str)] = &[
        ("hangs", "DONE) exec sleep 600;;"),
        ("deaf", "START*) echo OK; exec sleep 600;;"),
        ("crashes", "DONE) exit 3;;"),
        ("forfeits", "DONE|TURN*) exit 3;;"),
        ("floods", "DONE) exec yes MESSAGE thinking;;"),
        ("endless-line", "DONE) exec cat /dev/zero;;"),
        ("occupied", "DONE) echo 7,7;;"),
        ("off-board", "DONE) echo 15,-1;;"),
        ("no-board", "START*) echo ERROR only 20;;"),
        ("no-caro", "'INFO rule 9') echo ERROR Unknown rule id;; DONE) echo 1,1;;"),
        ("chatty", r"DONE) printf 'DEBUG 3,3\r\377\rSUGGEST 2,2\r';; PLAY*) printf '2,2\r';;"),
        ("no-swap2", "SWAP2BOARD) echo UNKNOWN;;"),
        ("no-swap2-or-about", "ABOUT|SWAP2BOARD) echo UNKNOWN command $line;;"),
        ("no-weights", "DONE) echo ERROR no weights;;"),
        ("gives-up", "INFO*) echo ERROR what;; DONE) echo 0,0;; TURN*) echo ERROR out of memory;;"),
        ("refuses-and-quits", "START*) echo ERROR too large; exit;;"),
        ("no-info", "INFO*) echo UNKNOWN;; DONE) sleep 1; echo 0,0;; TURN*) echo 0,1;;"),
        (
            "no-about",
            "ABOUT|'INFO t'*) echo ERROR what;; DONE) sleep 1; echo 0,0;; TURN*) echo 0,1;;",
        ),
        ("logs", "DONE) echo 0,0;; TURN*) echo 0,1;;"),
        ("logs-setup", "DONE) echo 0,0;;"),
        ("logs-uneven", "DONE) echo 0,0;;"),
        ("by-order", r#"ABOUT) echo 'name="PentaZen"';; DONE) echo 0,0;;"#),
        ("lingers", "DONE) echo 0,0;; END) exec sleep 600;;"),
        // Like Rapfi, it drops the first command after its move.
        ("drops", "DONE) echo 0,0; read -r lost;; TURN*) echo 0,1;; 'INFO timeout_turn'*) :;;"),
    ];

    pub static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
        let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("mock engines");
        let _ = fs::remove_dir_all(&folder);
        fs::create_dir_all(&folder).unwrap();
        for (name, branches) in MOCKS {
            let script = format!(
                "#!/bin/sh\necho $$ > {name}.pid\nwhile read -r line; do line=${{line%?}}\n\
                 echo \"$line\" >> {name}.log\ncase $line in {branches}\n\
                 *START*) echo OK;; ABOUT) echo 'name=\"mock\"';; END) exit;; esac\ndone\n"
            );
            fs::write(folder.join(name), script).unwrap();
            fs::set_permissions(folder.join(name), fs::Permissions::from_mode(0o755)).unwrap();
        }
        folder
    });

    fn mock(name: &str) -> Player {
        player(FOLDER.join(name).to_str().unwrap())
    }

    fn is_running(name: &str) -> bool {
        let pid = fs::read_to_string(FOLDER.join(format!("{name}.pid"))).unwrap();
        let probe = Command::new("sh").args(["-c", &format!("kill -0 {pid}")]).output();
        probe.unwrap().status.success()
    }

    #[test]
    fn each_fault_is_named_and_ends_the_process() {
        let game = game("15", Rule::Caro, "h8");
        for (name, fault) in [
            ("hangs", Fault::Hung),
            ("crashes", Fault::Crashed),
            ("floods", Fault::Flooded),
            ("endless-line", Fault::Flooded),
            ("occupied", Fault::IllegalMove { x: 7, y: 7, why: IllegalMove::Occupied }),
            ("off-board", Fault::IllegalMove { x: 15, y: -1, why: IllegalMove::OffBoard }),
            ("no-board", Fault::Refused("only 20".into())),
            ("refuses-and-quits", Fault::Refused("too large".into())),
            ("no-weights", Fault::Refused("no weights".into())),
            ("no-caro", Fault::Refused("Unknown rule id".into())),
        ] {
            let mut player = mock(name);
            let budget =
                if fault == Fault::Hung { Budget::per_move(Duration::ZERO) } else { AMPLE };
            assert_eq!(player.choose_move(&game, budget, &Stop::default()), Err(fault), "{name}");
            assert!(!is_running(name), "{name}");
        }
    }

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
    fn a_later_move_can_be_refused_too() {
        let mut player = mock("gives-up");
        assert_eq!(
            ask(&mut player, &game("15", Rule::Freestyle, "h8")),
            Ok(Some(Point::new(0, 0)))
        );
        let answer = ask(&mut player, &game("15", Rule::Freestyle, "h8 a15 i8"));
        assert_eq!(answer, Err(Fault::Refused("out of memory".into())));
    }

    #[test]
    fn an_engine_that_complains_of_info_or_about_still_plays() {
        for name in ["no-info", "no-about"] {
            let mut player = mock(name);
            for (moves, y) in [("h8", 0), ("h8 a15 i8", 1)] {
                let answer = ask(&mut player, &game("15", Rule::Freestyle, moves));
                assert_eq!(answer, Ok(Some(Point::new(0, y))), "{name}");
            }
        }
    }

    #[test]
    fn a_stop_gets_away_from_an_engine_that_does_not_even_read() {
        // More stones than a pipe holds, and no five among them.
        let rules = game("100", Rule::Freestyle, "").rules();
        let color = |p: Point| Color::BOTH[usize::from(p.x / 2 + p.y) % 2];
        let stones = rules.size().points().skip(1).map(|point| (point, color(point)));
        let game = Game::with_setup(rules, stones, Color::Black).unwrap();
        assert_eq!(game.outcome(), None);
        let has_started = || FOLDER.join("deaf.log").exists();
        assert_eq!(ask_and_stop(&mut mock("deaf"), &game, has_started), Ok(None));
        assert!(!is_running("deaf"));
    }

    #[test]
    fn noise_lone_returns_and_suggestions_are_understood() {
        let mut player = mock("chatty");
        assert_eq!(ask(&mut player, &game("15", Rule::Renju, "h8")), Ok(Some(Point::new(2, 2))));
        assert!(is_running("chatty"));
        drop(player);
        assert!(!is_running("chatty"));
    }

    #[test]
    fn a_new_position_gets_restart_and_stones_in_play_order() {
        let mut player = mock("logs");
        for moves in ["h8", "h8 a15 i8", "h8 g7 i8"] {
            ask(&mut player, &game("15", Rule::Freestyle, moves)).unwrap();
        }
        drop(player);
        let log = fs::read_to_string(FOLDER.join("logs.log")).unwrap();
        let commands = log.lines().filter(|line| !line.starts_with("INFO") && *line != "ABOUT");
        assert_eq!(
            commands.collect::<Vec<_>>().join(" "),
            "START 15 BOARD 7,7,2 DONE TURN 8,7 RESTART BOARD 7,7,2 6,8,1 8,7,2 DONE END"
        );
    }

    #[test]
    fn stones_that_were_set_up_alternate_from_black() {
        let (b, w) = (Color::Black, Color::White);
        let mut player = mock("logs-setup");
        for (colors, to_move) in [([w, w, b, b], b), ([w, b, b, b], w)] {
            let stones = (1..).map(|x| Point::new(x, 1)).zip(colors);
            ask(&mut player, &Game::with_setup(Rules::GOMOKU, stones, to_move).unwrap()).unwrap();
        }
        let log = fs::read_to_string(FOLDER.join("logs-setup.log")).unwrap();
        let stones: Vec<_> = log.lines().filter(|line| line.contains(',')).collect();
        assert_eq!(stones.join(" "), "3,1,1 1,1,2 4,1,1 2,1,2 2,1,2 3,1,2 1,1,1 4,1,2");
    }

    #[test]
    fn uneven_stones_are_sent_only_where_the_colour_cannot_be_mistaken() {
        let mut plain = mock("logs-uneven");
        for (own, others) in [("b1", "c1"), ("", ""), ("b1", "c1 d1 e1")] {
            let game = set_up(Rule::Renju, Color::White, own, others);
            assert_eq!(ask(&mut plain, &game), Err(Fault::UnevenStones));
        }
        // The colours are alike in freestyle, so White can be said to have begun.
        let even = set_up(Rule::Freestyle, Color::White, "b15", "c15");
        let head_start = set_up(Rule::Freestyle, Color::White, "b15 c15 d15", "e15");
        for game in [&even, &head_start] {
            ask(&mut plain, game).unwrap();
        }
        let log = fs::read_to_string(FOLDER.join("logs-uneven.log")).unwrap();
        let stones: Vec<_> = log.lines().filter(|line| line.contains(',')).collect();
        assert_eq!(stones.join(" "), "1,0,1 2,0,2 1,0,1 2,0,1 3,0,1 4,0,2");

        let mut by_order = mock("by-order");
        assert_eq!(ask(&mut by_order, &even), Ok(Some(Point::new(0, 0))));
        assert_eq!(ask(&mut by_order, &head_start), Err(Fault::UnevenStones));
    }

    #[test]
    fn an_engine_is_killed_no_sooner_than_a_second_after_end() {
        let mut player = mock("lingers");
        ask(&mut player, &game("15", Rule::Freestyle, "h8")).unwrap();
        let ended = std::time::Instant::now();
        drop(player);
        // A busy machine can only make it longer.
        assert!(ended.elapsed() >= Duration::from_secs(1));
        assert!(!is_running("lingers"));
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
    fn nothing_that_matters_is_sent_until_the_engine_listens() {
        let mut player = mock("drops");
        for moves in ["h8", "h8 a15 i8"] {
            ask(&mut player, &game("15", Rule::Freestyle, moves)).unwrap();
        }
        let log = fs::read_to_string(FOLDER.join("drops.log")).unwrap();
        assert_eq!(log.matches("INFO timeout_turn").count(), 2);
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
