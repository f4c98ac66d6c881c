//! Everything that a click or a key can ask for, as plain data.

mod ledger;

use std::sync::Arc;

use bevy::prelude::Message;
use endgame::{Grade, Position};
use peer::{Listing, SaveId, Start};
use presentation::doudizhu::Sort;
use presentation::{BettingPlan, Language, Pick};
use replay::Replay;
use room::{Avatar, Circle, CircleId, Intent, Key, Name, Person, PlayerId};
use rules::{Level, Pile, Seat};
use store::history::{Match, MatchId, PlayedHand};

pub(super) use ledger::{LedgerCommand, LedgerTab, LedgerView, MoveCommand};

#[derive(Message, Clone)]
pub(super) enum Command {
    Go(Screen),
    Open(Panel),
    /// Closes the frontmost panel or notice.
    Close,
    /// Turns to a page of the frontmost list.
    Page(usize),
    /// Closes the window, but asks first if that would void a hand.
    Quit,
    Set(Setting),
    /// The whole of a text field, as it now stands.
    Typed(Field, String),
    /// Replaces what a text field holds.
    Fill(Field, String),
    PickCircle(CirclePick),
    Ledger(LedgerCommand),
    Move(MoveCommand),
    Start(StartMode),
    /// Gives up on reaching a table.
    Cancel,
    Leave,
    /// Plays on without those who cannot be reached.
    GoOn,
    Ask(Intent),
    /// A move that the player asked for in advance. It closes no panel.
    ActAsOrdered(games::Action),
    Plan(Option<BettingPlan>),
    Mute(Key, bool),
    /// Puts a hand's result aside, or brings it back.
    SeeTable(bool),
    /// The page of hands beside the standings, counted from the latest; `None` is the chart.
    Sheet(Option<usize>),
    SavePicture,
    /// Lets the computer play for all these absent players.
    StandIn(Vec<Seat>),
    SayTyped,
    /// To the clipboard.
    Copy(String),
    /// Shows the result without waiting for the last play to land.
    SkipPause,
    Pick(Pick),
    /// Opens a page of the history.
    Browse(HistoryPage, usize),
    Replay(ReplayCommand),
    Practise(PractiseCommand),
    Endgame(EndgameCommand),
    /// Checks the network, and this host unless it is empty.
    CheckNetwork(String),
    CheckTypedHost,
    /// Windows' list of the programs that its firewall lets through.
    OpenFirewall,
}

impl Command {
    pub(super) fn act(action: impl Into<games::Action>) -> Command {
        Command::Ask(Intent::Act(action.into()))
    }
}

/// For the next hosted table.
#[derive(Clone)]
pub(super) enum CirclePick {
    None,
    Known(Circle),
    New(Name),
}

/// How the player comes to a table.
#[derive(Clone)]
pub(super) enum StartMode {
    Host,
    Solo,
    Resume(SaveId),
    /// To play, or with `true` to watch.
    Listed(Box<Listing>, bool),
    Practice {
        hand: Box<games::Hand>,
        seat: Seat,
    },
    Recent(String),
    TypedAddress,
    TypedCode,
    CommandLine {
        start: Box<Start>,
        person: Person,
        auto: bool,
        phones: bool,
    },
}

#[derive(Clone, Copy)]
pub(super) enum Setting {
    Avatar(Avatar),
    RandomName,
    Language(Option<Language>),
    Louder(i8),
    LouderSpeech(i8),
    LargeText(bool),
    AutoPass(bool),
    Pace(u16),
    ToldOfMahjong,
    Mute(bool),
    ReduceMotion(bool),
    HideCounter(bool),
    Sort(Sort),
    TileIndices(bool),
    FullScreen(bool),
    /// Of a window that is not maximised.
    WindowSize(u16, u16),
    Maximised,
    Hands(u16),
    Clock(u16),
    SoloClock(u16),
    /// Of the next match at this table.
    NextHands(u16),
    NextClock(u16),
    Level(Level),
    Code(bool),
    Rotation(bool),
    /// The game of these rules, as it was last played.
    Game(games::Rules),
    MoreSeats(i8),
    Preset(games::Rules),
    /// One house rule, by its name, and its value.
    Rule(&'static str, &'static str),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Field {
    Nickname,
    TableName,
    Circle,
    /// A new one, for a circle that exists.
    CircleName,
    MoveFile,
    Address,
    HostToCheck,
    Code,
    Chat,
    /// Of an endgame that is being set up.
    Hand(endgame::Side),
}

/// The screens before a table. While there is a table, it is shown instead.
#[derive(Default, Clone, Copy, PartialEq, Eq)]
pub(super) enum Screen {
    #[default]
    Title,
    HostSetup,
    SoloSetup,
    Tables,
    History,
    /// Going there deals.
    Duel,
    Endgames,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Panel {
    Menu,
    Settings,
    Rules,
    Keys,
    NetworkCheck,
    Chat,
    Welcome,
    Surprises,
    Friend(Seat),
    /// The game and terms of a table's next match.
    NextMatch,
    ChooseRules,
    ReadRules(games::Rules),
    OfGame(GamePanel),
    Standings,
    Review,
    ConfirmLeave,
    ConfirmQuit,
    ConfirmDissolve,
    Unfinished,
    Circles,
    Ledger(CircleId),
    /// To a new computer.
    Moving,
    People,
    ConfirmSendAway(Key),
    /// Of this absent player's seat and points.
    Transfer(PlayerId),
    InvitePhone,
    /// The same for a phone, by a QR code.
    OfferSeat(PlayerId),
}

/// A panel that one game draws over its table.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) struct GamePanel {
    /// Unique within the game.
    pub(super) name: &'static str,
    pub(super) closes_with_turn: bool,
}

#[derive(Clone)]
pub(super) enum HistoryPage {
    Matches,
    /// With the page of matches to go back to.
    Hands(Box<Match>, usize),
    /// Of the game with this name.
    Statistics(&'static str),
    Circles,
}

#[derive(Clone)]
pub(super) enum ReplayCommand {
    Open(Arc<Replay>),
    /// With its match, and its place among that one's kept hands.
    OpenPlayed(Box<PlayedHand>, MatchId, usize),
    /// The hand that has just ended at the table.
    OpenLast,
    /// From the clipboard.
    Paste,
    Faster,
    Step(usize),
    StepBy(isize),
    /// From 0 to 1, along the whole hand.
    Scrub(f32),
    Play(bool),
    From(Seat),
    Review,
    Export,
    Close,
}

#[derive(Clone)]
pub(super) enum PractiseCommand {
    /// The next of the player's own mistakes in the game of this name.
    Next(&'static str),
    /// This step of a replay.
    Step(Arc<Replay>, usize),
    /// The same position once more.
    Again,
    ShowAnswer,
}

#[derive(Clone, Copy)]
pub(super) enum EndgameCommand {
    /// With `None`, the grade of the first puzzle that is not solved.
    List(Option<Grade>),
    /// By its place among all the puzzles.
    OpenPuzzle(usize),
    SetUp,
    Solve(Position),
    PlayOut(Position),
    /// No cards are a pass.
    Play(Pile),
    Hint,
    TakeBack,
    /// To this turn, counted from 0 over both sides.
    GoBackTo(usize),
}

impl From<EndgameCommand> for Command {
    fn from(command: EndgameCommand) -> Command {
        Command::Endgame(command)
    }
}
