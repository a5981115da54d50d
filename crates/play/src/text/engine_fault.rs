//! What went wrong with an outside engine.

use wuzi_rules::IllegalMove;
use wuzi_rules::text::illegality;
use wuzi_words::{ENGLISH, Words, clause, display_as, shortened, t};

use crate::gomocup::Fault;

pub fn fault(words: &Words, fault: &Fault) -> String {
    match fault {
        Fault::CannotStart(why) => t!(words, "fault-cannot-start", why = why),
        Fault::Refused(said) if said.is_empty() => t!(words, "fault-unsupported"),
        Fault::Refused(said) => t!(words, "fault-refused", said = shortened(said, 120)),
        Fault::UnevenStones => t!(words, "fault-uneven-stones"),
        Fault::Hung => t!(words, "fault-hung"),
        Fault::Crashed => t!(words, "fault-crashed"),
        Fault::Flooded => t!(words, "fault-flooded"),
        Fault::IllegalMove { x, y, why } => {
            t!(words, "fault-illegal", point = format!("{x},{y}"), cause = illegality(words, *why))
        }
    }
}

display_as!(Fault, |which| clause(&fault(&ENGLISH, which)));
