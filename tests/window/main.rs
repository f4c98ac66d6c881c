//! Real windows under Xvfb, in a private LAN, driven by real input.
#![cfg(feature = "gui")]

mod absence;
mod absence_looks;
mod audio_device;
mod coach;
mod desktop;
mod doctor;
mod endgames;
mod entry;
mod evening;
mod friends;
mod handling;
mod hardware;
mod keeping;
mod leaving;
mod ledger;
mod life;
mod looking_back;
mod looks;
mod mahjong;
mod memory;
mod own_rules;
mod pasting;
mod people_looks;
mod phones;
mod playing;
mod quick_input;
mod seating;
mod slow_moves;
mod staging;
mod together;
mod troubles;
mod variants;
mod versions;
mod zhajinhua;

// What the windowless tests have for a LAN and for a friend at the table.
#[path = "../phone/browser.rs"]
#[allow(dead_code)]
mod browser;
#[path = "../table/lan.rs"]
#[allow(dead_code)]
mod lan;
#[path = "../table/mock_host.rs"]
mod mock_host;
#[path = "../table/program.rs"]
#[allow(dead_code)]
mod program;
#[path = "../../crates/store/tests/history/evening.rs"]
#[allow(dead_code)]
mod recorded;
#[path = "../table/table.rs"]
#[allow(dead_code)]
mod table;
