//! A hint, and a warning of the opponent's threats, in words.

use wuzi_rules::{Game, Point};
use wuzi_words::{t, two_sentences};

use super::{Coach, win_length};
use crate::threats::urgent_threats;
use crate::{Danger, Reason, Strength, Threat};

impl Coach<'_> {
    /// Words a hint. For a block it names every threat that the move stops, and any that it leaves.
    pub fn hint(&self, game: &Game, point: Point, reason: Reason) -> String {
        let words = self.words;
        let they = self.side(!game.to_move());
        let (blocked, left): (Vec<Threat>, Vec<Threat>) =
            urgent_threats(game).into_iter().partition(|threat| threat.answers.contains(&point));
        let is_block = matches!(reason, Reason::BlocksFour(_) | Reason::BlocksThree(_));
        let why = if is_block && blocked.len() > 1 {
            t!(words, "why-blocks", they = they.clone(), what = self.threats(&blocked))
        } else {
            self.reason(reason, they.clone())
        };
        let hint = t!(words, "hint-is", point = self.point(point), why = why);
        if !is_block || blocked.is_empty() || left.is_empty() {
            return hint;
        }
        let leaves = t!(words, "hint-leaves", they = they, what = self.threats(&left));
        two_sentences(words, hint, leaves)
    }

    /// Words the reason for a move. `they` is the name of the opponent's side.
    fn reason(&self, reason: Reason, they: String) -> String {
        let words = self.words;
        match reason {
            Reason::Wins => t!(words, "why-wins"),
            Reason::BlocksFour(direction) => {
                let what = self.along(Strength::Four, direction);
                t!(words, "why-blocks", they = they, what = what)
            }
            Reason::BlocksThree(direction) => {
                let what = self.along(Strength::OpenThree, direction);
                t!(words, "why-blocks", they = they, what = what)
            }
            Reason::Makes(attack) => t!(words, "why-makes", shape = self.attack(attack)),
            Reason::SetsTrap { at, foul } => {
                let foul = wuzi_rules::text::foul(words, foul);
                t!(words, "why-trap", at = self.point(at), foul = foul)
            }
            Reason::ForcedWin { moves } => {
                t!(words, "why-forced-win", moves = win_length(words, moves))
            }
            Reason::Prevents { attack, at } => {
                let attack = self.attack(attack);
                t!(words, "why-prevents", they = they, shape = attack, at = self.point(at))
            }
            Reason::StopsForcedWin => t!(words, "why-stops-win", they = they),
            Reason::Builds => t!(words, "why-builds"),
            Reason::Hinders => t!(words, "why-hinders", they = they),
            Reason::Develops => t!(words, "why-develops"),
        }
    }

    /// Words the threats that the side to move must answer, and whether one stone can.
    pub fn danger(&self, danger: &Danger) -> String {
        let words = self.words;
        let they = self.side(danger.threats[0].color);
        let what = self.threats(&danger.threats);
        let count = danger.threats.len();
        if danger.can_be_blocked {
            t!(words, "threat-answered", they = they, what = what, n = count)
        } else if count == 1 {
            t!(words, "threat-unstoppable", they = they, what = what)
        } else {
            t!(words, "threat-several", they = they, what = what)
        }
    }
}
