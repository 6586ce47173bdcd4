//! iOS and iPadOS, through UIKit. Dioxus runs every handler and task on the main thread.
#![expect(unsafe_code, reason = "tao hands over raw pointers, and a delegate is a new class")]

mod opened;
mod picker;
mod pictures;
mod sheets;

use std::fs::{self, File};
use std::io;
use std::path::PathBuf;

use objc2::rc::Retained;
use objc2::{MainThreadMarker, MainThreadOnly, available, msg_send};
use objc2_foundation::{NSArray, NSString, NSURL, ns_string};
use objc2_ui_kit::{
    UIApplication, UIColor, UIDevice, UIDocumentPickerViewController, UIEdgeInsets, UIFontMetrics,
    UINotificationFeedbackGenerator, UINotificationFeedbackType, UIPasteboard, UIScrollView,
    UIScrollViewContentInsetAdjustmentBehavior, UISelectionFeedbackGenerator, UIUserInterfaceIdiom,
    UIUserInterfaceStyle, UIViewLayoutRegion, UIViewLayoutRegionAdaptivityAxis, UIWindow,
};
use objc2_uniform_type_identifiers::UTTypeData;

use super::files::{in_background, is_pdf, read_within};
pub use super::image_io::convert_picture;
use super::renderer::tao::platform::ios::WindowExtIOS;
use super::renderer::tao::window::Window;
use super::renderer::wry::WebViewExtIOS;
use super::renderer::{self, Config, DesktopService};
use crate::app::{FileError, Haptic, Saved, Shared};
pub use pictures::{has_camera, paste_picture, pick_picture};
pub use sheets::abandon_sheet;

/// The size of body text at the default setting, in points.
const BODY_TEXT: f64 = 17.0;

pub fn configure(config: Config) -> Config {
    let config = config.with_custom_event_handler(|event, _| opened::on_event(event));
    // The window replaces the launch screen at once, and is black until it is given that colour.
    config.with_on_window(|window, _| {
        let background = UIColor::colorNamed(ns_string!("Background"));
        ui_window(&window).setBackgroundColor(background.as_deref());
        ui_window(&window).setOverrideUserInterfaceStyle(style(super::theme::saved()));
    })
}

/// Has the page fill the window, and keeps it clear of what covers that.
pub fn fit_page(window: &DesktopService) {
    // SAFETY: `scrollView` is a property of WKWebView on iOS, and is never nil.
    let scroller: Retained<UIScrollView> =
        unsafe { msg_send![&window.webview.webview(), scrollView] };
    // The page pads itself with the safe-area insets.
    scroller.setContentInsetAdjustmentBehavior(UIScrollViewContentInsetAdjustmentBehavior::Never);

    let is_ipad =
        UIDevice::currentDevice(main_thread()).userInterfaceIdiom() == UIUserInterfaceIdiom::Pad;
    if is_ipad && available!(ios = 26.0) {
        avoid_window_controls(&ui_window(&window.window));
    }
}

/// iPadOS draws a window's controls over Back, and leaves them out of the safe-area insets.
fn avoid_window_controls(window: &UIWindow) {
    let below_controls = UIViewLayoutRegion::safeAreaLayoutRegionWithCornerAdaptation(
        UIViewLayoutRegionAdaptivityAxis::Vertical,
    );
    let top = window.edgeInsetsForLayoutRegion(&below_controls).top - window.safeAreaInsets().top;
    let insets = UIEdgeInsets { top: top.max(0.0), left: 0.0, bottom: 0.0, right: 0.0 };
    if let Some(root) =
        window.rootViewController().filter(|root| root.additionalSafeAreaInsets() != insets)
    {
        root.setAdditionalSafeAreaInsets(insets);
    }
}

pub fn text_scale() -> f64 {
    UIFontMetrics::defaultMetrics().scaledValueForValue(BODY_TEXT) / BODY_TEXT
}

/// The folder for saves, which may not exist yet. iOS backs it up.
pub fn data_dir() -> io::Result<PathBuf> {
    Ok(dirs::data_dir().ok_or(io::ErrorKind::NotFound)?.join("ahop"))
}

/// Does nothing: iOS has no system Back.
pub fn set_back_depth(_depth: usize) {}

/// Vibrates briefly, if the system's haptics are on.
pub fn haptic(haptic: Haptic) {
    let notify =
        |kind| UINotificationFeedbackGenerator::new(main_thread()).notificationOccurred(kind);
    match haptic {
        Haptic::Tap => UISelectionFeedbackGenerator::new(main_thread()).selectionChanged(),
        Haptic::Clash => notify(UINotificationFeedbackType::Warning),
        Haptic::Finish => notify(UINotificationFeedbackType::Success),
    }
}

/// Stops the screen from dimming, or lets it dim again.
pub fn keep_awake(awake: bool) {
    UIApplication::sharedApplication(main_thread()).setIdleTimerDisabled(awake);
}

/// Makes the status bar and the system's sheets dark or light. With `None` they follow the system.
pub fn set_dark_chrome(dark: Option<bool>) {
    window().setOverrideUserInterfaceStyle(style(dark));
}

fn style(dark: Option<bool>) -> UIUserInterfaceStyle {
    match dark {
        Some(true) => UIUserInterfaceStyle::Dark,
        Some(false) => UIUserInterfaceStyle::Light,
        None => UIUserInterfaceStyle::Unspecified,
    }
}

/// Offers `text` to the share sheet.
pub async fn share_text(text: String) -> Shared {
    let sheet = sheets::share_sheet(&NSString::from_str(&text));
    sheets::present(&sheet).map_or(Shared::Failed, |()| Shared::Sheet)
}

/// The clipboard's text, if it has any and the player allows it to be read.
pub async fn paste_text() -> Option<String> {
    // SAFETY: the property is read on the main thread, and copied at once.
    unsafe { UIPasteboard::generalPasteboard().string() }.map(|text| text.to_string())
}

/// Lets the player keep `contents` as a file, suggesting `name` for it.
///
/// A PDF goes to the share sheet, which prints, saves or sends it.
pub async fn save_file(name: &str, contents: Vec<u8>) -> Result<Saved, FileError> {
    // The system copies a file that already exists. The share sheet may read it after it has
    // answered, so the file stays until the next is saved, or iOS clears the temporary folder.
    let folder = std::env::temp_dir().join("outgoing");
    let path = folder.join(name);
    let url = NSURL::from_file_path(&path).ok_or(FileError::Failed)?;
    in_background(move || {
        _ = fs::remove_dir_all(&folder);
        fs::create_dir(folder)?;
        Ok(fs::write(path, contents)?)
    })
    .await?;
    if is_pdf(name) {
        return sheets::share_file(&url).await;
    }
    let picker = UIDocumentPickerViewController::initForExportingURLs_asCopy(
        UIDocumentPickerViewController::alloc(main_thread()),
        &NSArray::from_retained_slice(&[url]),
        true,
    );
    Ok(picker::choose(&picker).await?.map_or(Saved::Cancelled, |_| Saved::Done))
}

/// Lets the player choose a file, and gives its name and contents, or `None` if they cancel.
pub async fn pick_named_file(max_bytes: u64) -> Result<Option<(String, Vec<u8>)>, FileError> {
    // As a copy, so that the system fetches it from iCloud and no security scope is needed.
    let picker = UIDocumentPickerViewController::initForOpeningContentTypes_asCopy(
        UIDocumentPickerViewController::alloc(main_thread()),
        // SAFETY: the framework's constant is never written to.
        &NSArray::from_slice(&[unsafe { UTTypeData }]),
        true,
    );
    let Some(url) = picker::choose(&picker).await? else { return Ok(None) };
    let copy = url.to_file_path().ok_or(FileError::Failed)?;
    in_background(move || {
        let file = File::open(&copy)?;
        let name = copy.file_name().unwrap_or_default().to_string_lossy().into_owned();
        _ = fs::remove_file(copy);
        Ok(Some((name, read_within(file, max_bytes)?)))
    })
    .await
}

fn main_thread() -> MainThreadMarker {
    MainThreadMarker::new().expect("UIKit is called from the main thread")
}

fn window() -> Retained<UIWindow> {
    ui_window(&renderer::window().window)
}

fn ui_window(window: &Window) -> Retained<UIWindow> {
    // SAFETY: tao keeps this UIWindow alive for as long as its own window.
    unsafe { Retained::retain(window.ui_window().cast()) }.expect("tao has a UIWindow")
}
