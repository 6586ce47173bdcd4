//! The About screen, and the advice for saves that a browser may erase.

use crate::app::*;

use crate::world::World;

fn about(world: &World) -> &About {
    let Some(Screen::About(about)) = world.model.screen() else { panic!("About is not open") };
    about
}

#[test]
fn the_licences_are_fetched_on_opening_and_again_after_a_failure() {
    let mut world = World::new();
    world.send(Tab::Settings);
    for failure in [None, Some("<!doctype html>\n<title>\nNot found".to_owned())] {
        world.send(SettingsEvent::About);
        assert_eq!(world.outside.pop(), Some(Effect::LoadLicences));
        assert_eq!(about(&world), &About::Loading);
        world.send(Event::Licences(failure));
        assert_eq!(about(&world), &About::Failed);
    }
    world.send(SettingsEvent::About);
    let file = include_str!("../../assets/licences.txt");
    world.send(Event::Licences(Some(file.into())));
    assert_eq!(about(&world).licences().count(), file.split('\x0c').count());
    let font = about(&world).licences().find(|licence| licence.name == "OFL-1.1").unwrap();
    assert!(font.covers.starts_with("Gothic A1") && font.text.contains("Copyright HanYang"));

    world.send(Event::Back);
    assert!(world.model.screen().is_none());
}

#[test]
fn a_refusal_to_keep_the_saves_is_news_until_the_advice_is_read() {
    let mut world = World::new();
    world.send(Event::System(SystemEvent::MayErase(ErasureRisk::New)));
    let cx = &world.model.context;
    assert_eq!((cx.erasure_risk, &cx.dialog), (ErasureRisk::New, &None));
    world.send(SettingsEvent::KeepSaves);
    let cx = &world.model.context;
    assert_eq!((cx.erasure_risk, &cx.dialog), (ErasureRisk::Known, &Some(Dialog::KeepSaves)));
}
