//! Limits that the host tightens while a search runs.

use std::collections::VecDeque;

use wuzi_engine::{Analysis, Limits};
use wuzi_rules::Game;

use super::command::Command;
use super::settings::Settings;

/// What the commands that wait behind a search mean for it.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Cutoff {
    /// The limits that have changed since the search began. The time counts from its start.
    pub limits: Limits,
}

impl Cutoff {
    /// Works out the cutoff for a search that began with these settings, in this game.
    pub fn new(settings: &Settings, game: &Game, waiting: &VecDeque<Command>) -> Self {
        // In a script, the limits are for the next request.
        if waiting.iter().any(Command::starts_search) {
            return Self::default();
        }
        let mut changed = settings.clone();
        for command in waiting {
            if let Command::Info { key, value } = command {
                // The complaint is made when the command's turn comes.
                let _ = changed.set(key, value);
            }
        }
        let old = settings.budget(game).limits();
        let new = changed.budget(game).limits();
        let limits = Limits {
            time: if_changed(old.time, new.time),
            nodes: if_changed(old.nodes, new.nodes),
            depth: if_changed(old.depth, new.depth),
        };
        Self { limits }
    }

    /// Returns whether a search that has come this far is at the new limit of nodes or depth.
    pub fn is_reached(&self, latest: &Analysis) -> bool {
        self.limits.nodes.is_some_and(|nodes| latest.nodes >= nodes)
            || self.limits.depth.is_some_and(|depth| latest.depth >= depth)
    }
}

fn if_changed<T: PartialEq>(old: Option<T>, new: Option<T>) -> Option<T> {
    if new == old { None } else { new }
}

#[cfg(test)]
mod tests {
    use std::time::Duration;

    use wuzi_rules::Rules;

    use super::*;

    fn cutoff(waiting: &str) -> Cutoff {
        let mut settings = Settings::default();
        settings.set("TIMEOUT_TURN", "60000").unwrap();
        let waiting = waiting.lines().map(Command::parse).collect();
        Cutoff::new(&settings, &Game::new(Rules::GOMOKU), &waiting)
    }

    #[test]
    fn any_shorter_time_ends_the_search_before_it_is_up() {
        for key in ["timeout_turn", "time_left", "timeout_match"] {
            let time = cutoff(&format!("ABOUT\nINFO {key} 3000")).limits.time.unwrap();
            assert!(!time.is_zero() && time < Duration::from_secs(3), "{key}");
        }
    }

    #[test]
    fn nodes_and_depth_end_it_too() {
        let at = |depth, nodes| Analysis { depth, nodes, lines: Vec::new() };
        let both = cutoff("INFO max_depth 9\nINFO max_node 500");
        assert_eq!(
            [at(8, 499), at(9, 0), at(0, 500)].map(|latest| both.is_reached(&latest)),
            [false, true, true]
        );
    }

    #[test]
    fn other_keys_and_the_limits_of_a_later_request_leave_it_alone() {
        for waiting in ["INFO rule 1", "INFO timeout_turn x", "INFO timeout_turn 9\nTURN 1,1"] {
            assert_eq!(cutoff(waiting), Cutoff::default(), "{waiting}");
        }
    }
}
