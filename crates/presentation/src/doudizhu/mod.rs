//! Dou Dizhu.

mod completion;
mod effects;
pub mod names;
mod order;
mod result;
mod selection;
mod table;
mod turn;

pub(crate) use completion::chain_within;
pub(crate) use effects::sounds;
pub use effects::{Effect, effect};
pub use order::{ShownCard, Sort, held, in_rows, played};
pub use result::{Account, SeatAccount, StakeAccount};
pub use selection::{Pick, Selection};
pub use table::{
    alarm_key, badges, counted_ranks, counter_label, counter_note, finished_trick, is_partner,
    last_word, open_hand_label, play_offered, reading_name, spared_figure, stake_figures,
    turns_on_table, warns_of_bomb, words_offered,
};
pub(crate) use turn::own_turn;
pub use turn::steps;
