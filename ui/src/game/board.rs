//! The map with a panel beside it: the shape of every screen on which the player decides.

use std::rc::Rc;

use warmoot_atlas::{Scene, Ties};
use warmoot_rules::{BannerId, Campaign, Hex};
use yew::prelude::*;

use super::line::RuleLink;
use crate::{
    map::{Caption, HexPanel, MapView, Overlay, ties},
    widgets::{Grip, Icon, set, use_back},
};

#[derive(PartialEq, Properties)]
pub struct Props {
    pub campaign: Rc<Campaign>,
    pub scene: Rc<Scene>,
    #[prop_or_default]
    pub overlay: Overlay,
    #[prop_or_default]
    pub captions: Vec<Caption>,
    #[prop_or_default]
    pub held: Option<BannerId>,
    #[prop_or_default]
    pub movable: Vec<BannerId>,
    /// Takes the clicks on lit hexes, and on any hex while `aiming`. Other clicks open the hex's panel.
    #[prop_or_default]
    pub on_hex: Callback<Hex>,
    #[prop_or_default]
    pub aiming: bool,
    #[prop_or_default]
    pub on_banner: Callback<BannerId>,
    #[prop_or_default]
    pub on_escape: Callback<()>,
    /// Lies over the top of the map.
    #[prop_or_default]
    pub ribbon: Option<Html>,
    pub children: Html,
}

#[component]
pub fn Board(props: &Props) -> Html {
    let Props { campaign, scene, overlay, held, movable, aiming, .. } = props;
    let selected = use_state_eq(|| None);
    use_back(selected.is_some(), set(&selected, None));
    let cords = use_memo((campaign.clone(), scene.clone()), |(campaign, scene)| ties(&Ties::of(campaign), scene));
    let on_hex = {
        let (selected, pick, aiming) = (selected.clone(), props.on_hex.clone(), *aiming);
        let lit: Vec<_> = overlay.targets.iter().map(|target| target.hex).collect();
        move |hex| {
            let picked = aiming || lit.contains(&hex);
            selected.set(Some(hex).filter(|_| !picked));
            if picked {
                pick.emit(hex);
            }
        }
    };
    fn closing<In: 'static>(selected: &UseStateHandle<Option<Hex>>, then: &Callback<In>) -> Callback<In> {
        let selected = selected.setter();
        then.reform(move |input| {
            selected.set(None);
            input
        })
    }
    html! {
        <div class="board">
            <div class="ground">
                <MapView {scene} selected={*selected} held={*held} movable={movable.clone()} overlay={Overlay { ties: (*cords).clone(), ..overlay.clone() }}
                    captions={props.captions.clone()} {on_hex}
                    on_banner={closing(&selected, &props.on_banner)} on_escape={closing(&selected, &props.on_escape)} />
                if let Some(ribbon) = &props.ribbon {
                    <div class="ribbon">{ ribbon.clone() }</div>
                }
                if let Some(hex) = *selected {
                    <div class="inspector">
                        <HexPanel {campaign} {hex} />
                        { Icon::Close.button("Close the hex's panel", set(&selected, None)) }
                    </div>
                }
            </div>
            <Grip />
            <aside class="panel stack" aria-label="Panel">{ props.children.clone() }</aside>
        </div>
    }
}

/// The heading of a card in the panel, with a link to its rule.
pub fn heading(campaign: &Rc<Campaign>, icon: Icon, title: &str, rule: &'static str) -> Html {
    html! { <header class="row heading">{ icon.html() }<h3 class="grow">{ title }</h3><RuleLink {campaign} {rule} /></header> }
}
