//! What any screen says and selects, whether it is a window, a phone or a terminal: translations, the names
//! of cards and plays, the account of a result, and the selection of cards. It draws nothing.
//!
//! ```
//! use presentation::{Language, Translations, say};
//!
//! let texts = Translations::new(Language::English);
//! assert_eq!(say!(texts, "hand-of", hand = 3, hands = 8), "Hand 3 of 8");
//! ```

mod ballot;
mod calendar;
mod cards;
mod chat;
mod chat_log;
pub mod doudizhu;
pub mod endgames;
mod holdup;
mod honours;
mod invitation;
mod language;
mod leaving;
pub mod mahjong;
mod namesakes;
mod news;
mod nickname;
mod pick;
mod players;
mod result;
mod seating;
mod sounds;
mod speech;
mod stage;
mod standing_orders;
mod terms;
mod time;
mod translations;
mod turn;
pub mod zhajinhua;

pub use ballot::{vote_answer, vote_choices};
pub use calendar::{Calendar, Span};
pub use chat::{chat_text, gesture, gesture_name, phrases, text_complaint};
pub use chat_log::{ChatLine, ChatLog};
pub use holdup::{Attendance, GoingOn, Holdup};
pub use honours::{champion, honours};
pub use invitation::invitation;
pub use language::Language;
pub use leaving::Leaving;
pub use namesakes::{person_name, visitor_name, with_distinct_avatars};
pub use news::News;
pub use nickname::random_person;
pub use pick::Pick;
pub use players::{absence_key, name_at, name_of, player_name, seat_state_key};
pub use result::{OwnResult, running_totals, signed};
pub use seating::{
    Outlook, is_spare, needs_rotation, onlookers, people_to_seat, seat_choice, waits_for_a_person,
};
pub use sounds::{dealing_sound, step_sounds};
pub use speech::{spoken_chat, spoken_step};
pub use stage::{
    circle_and_table, dissolving_keys, hand_number, is_asking, is_halted, lobby_status,
    missing_players, pause_text, ready_status, standings_title,
};
pub use standing_orders::{BettingPlan, StandingOrders};
pub use terms::{changed_rules, next_game, rule_value, rules_summary, terms};
pub use time::ago;
pub use translations::Translations;
pub use turn::{action_name, may_undo, own_turn};
