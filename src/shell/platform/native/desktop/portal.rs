//! Linux desktops publish their dark mode through the settings portal, which GTK 3 does not read.

use gtk::gio::{self, BusType, Cancellable, DBusCallFlags, DBusSignalFlags};
use gtk::glib::Variant;
use gtk::prelude::*;

const SERVICE: &str = "org.freedesktop.portal.Desktop";
const PATH: &str = "/org/freedesktop/portal/desktop";
const INTERFACE: &str = "org.freedesktop.portal.Settings";
const SETTING: (&str, &str) = ("org.freedesktop.appearance", "color-scheme");
const PREFER_DARK: u32 = 1;
const TIMEOUT_MS: i32 = 500;

/// Keeps GTK, and so the page, in step with the portal. Says whether that is dark now.
pub fn follow_colour_scheme() -> bool {
    let Ok(bus) = gio::bus_get_sync(BusType::Session, Cancellable::NONE) else { return false };
    bus.signal_subscribe(
        Some(SERVICE),
        Some(INTERFACE),
        Some("SettingChanged"),
        Some(PATH),
        Some(SETTING.0),
        DBusSignalFlags::NONE,
        |_, _, _, _, _, arguments| {
            if let Some((_, key, value)) = arguments.get::<(String, String, Variant)>()
                && key == SETTING.1
            {
                apply(&value);
            }
        },
    );
    let reply = bus.call_sync(
        Some(SERVICE),
        PATH,
        INTERFACE,
        "Read",
        Some(&SETTING.to_variant()),
        None,
        DBusCallFlags::NO_AUTO_START,
        TIMEOUT_MS,
        Cancellable::NONE,
    );
    // `Read` wraps its value in a variant twice.
    let value = reply.ok().and_then(|reply| reply.get::<(Variant,)>()?.0.get::<Variant>());
    value.is_some_and(|value| apply(&value))
}

fn apply(scheme: &Variant) -> bool {
    let dark = scheme.get() == Some(PREFER_DARK);
    if let Some(settings) = gtk::Settings::default() {
        settings.set_gtk_application_prefer_dark_theme(dark);
    }
    dark
}
