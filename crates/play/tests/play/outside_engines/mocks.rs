//! Mock engines, as shell scripts. Each logs what it is sent.

use std::fs;
use std::os::unix::fs::PermissionsExt;
use std::path::PathBuf;
use std::process::Command;
use std::sync::LazyLock;

use wuzi_play::{Player, Who};

/// Each mock has a name, and the `case` branches that come before the usual ones.
const MOCKS: &[(&str, &str)] = &[
    ("hangs", "DONE) exec sleep 600;;"),
    ("deaf", "START*) echo OK; exec sleep 600;;"),
    ("crashes", "DONE) exit 3;;"),
    ("floods", "DONE) exec yes MESSAGE thinking;;"),
    ("endless-line", "DONE) exec cat /dev/zero;;"),
    ("occupied", "DONE) echo 7,7;;"),
    ("off-board", "DONE) echo 15,-1;;"),
    ("no-board", "START*) echo ERROR only 20;;"),
    ("no-caro", "'INFO rule 9') echo ERROR Unknown rule id;; DONE) echo 1,1;;"),
    ("chatty", r"DONE) printf 'DEBUG 3,3\r\377\rSUGGEST 2,2\r';; PLAY*) printf '2,2\r';;"),
    ("no-weights", "DONE) echo ERROR no weights;;"),
    ("gives-up", "INFO*) echo ERROR what;; DONE) echo 0,0;; TURN*) echo ERROR out of memory;;"),
    ("refuses-and-quits", "START*) echo ERROR too large; exit;;"),
    ("no-info", "INFO*) echo UNKNOWN;; DONE) sleep 1; echo 0,0;; TURN*) echo 0,1;;"),
    ("no-about", "ABOUT|'INFO t'*) echo ERROR what;; DONE) sleep 1; echo 0,0;; TURN*) echo 0,1;;"),
    ("logs", "DONE) echo 0,0;; TURN*) echo 0,1;;"),
    ("logs-setup", "DONE) echo 0,0;;"),
    ("logs-uneven", "DONE) echo 0,0;;"),
    ("by-order", r#"ABOUT) echo 'name="PentaZen"';; DONE) echo 0,0;;"#),
    ("takes-black", "DONE) echo SWAP;;"),
    ("takes-white", "DONE) echo 0,0;;"),
    ("adds-two", "DONE) echo 0,0 1,0;;"),
    ("lingers", "DONE) echo 0,0;; END) exec sleep 600;;"),
    // Like Rapfi, it drops the first command after its move.
    ("drops", "DONE) echo 0,0; read -r lost;; TURN*) echo 0,1;; 'INFO timeout_turn'*) :;;"),
];

/// The folder of the mocks. They are all written before any test starts a process: a child that is
/// being started holds every open file for a moment, and a script that is open for writing cannot
/// be run.
static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR")).join("mock engines of play");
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

pub fn mock(name: &str) -> Player {
    Player::new(&Who::Engine(FOLDER.join(name)), None).unwrap()
}

/// Returns what a mock has been sent, which is empty until it has started.
pub fn log_of(name: &str) -> String {
    fs::read_to_string(FOLDER.join(format!("{name}.log"))).unwrap_or_default()
}

pub fn is_running(name: &str) -> bool {
    let pid = fs::read_to_string(FOLDER.join(format!("{name}.pid"))).unwrap();
    let probe = Command::new("sh").args(["-c", &format!("kill -0 {pid}")]).output();
    probe.unwrap().status.success()
}
