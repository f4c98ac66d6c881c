//! The table without I/O. Time comes in as an argument, and effects go out as values.
//!
//! A [`Node`] is one process's part in a table. It always holds a player, and holds the host as
//! well while it hosts. docs/builders/protocol.md describes what nodes say to each other.

mod branch;
mod circle;
mod code;
mod codec;
mod deal_key;
mod format_1;
mod host;
mod intent;
mod locks;
mod message;
mod node;
mod participant;
mod phone;
mod player;
mod rate_limit;
mod report;
mod saved;
mod scores;
mod sealed;
mod setup;
mod shuffle;
mod snapshot;
mod sought;
mod soundness;
mod step_set;
mod table;
mod term;
#[cfg(test)]
mod tests;
mod text;
mod token;
mod view;

pub use circle::{Circle, CircleId, CircleTable};
pub use code::{Code, NotACode};
pub use codec::{Malformed, WIRE_VERSION};
pub use format_1::SavedInFormat1;
pub use host::{BotRequest, BotRequestId};
pub use intent::{Chat, Intent, Refusal, Speaker};
pub use message::{Message, Request, Seen, Wish};
pub use node::{Effect, Input, LinkId, Local, NewTable, Node, Opened};
pub use participant::PlayerId;
pub use phone::{Dismissal, FromPhone, Pass, PhoneHello, Ticket, ToPhone};
pub use rate_limit::RateLimit;
pub use report::{Contact, Dropped, LeaveReason, Report};
pub use saved::Saved;
pub use scores::{ScoredHand, SeatScore, Standing};
pub use setup::{Avatar, Person, PlayerLabel, Setup};
pub use sought::{Sought, SoughtMember};
pub use step_set::StepSet;
pub use text::{BadText, Name, Remark, TableName, Text};
pub use token::{Key, TableId};
pub use view::{
    Clock, Decision, Occupant, Pause, PhoneState, Place, PlayerView, Revision, ShuffleVerdict,
    Stage, Standstill, TableView, Visitor, Vote, Waiting,
};
