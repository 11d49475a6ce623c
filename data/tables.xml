<?xml version="1.0" encoding="UTF-8"?>
<!-- The stock rule tables and the gear catalogue. README.md in this folder explains the format. -->
<tables>
  <table id="switches" origin="house">
    <row origin="stated" called-shots="yes" splinters="yes" pass-on-right="no"/>
    <row players-die="yes" others-die="yes" favours-help="no" happenings="yes"/>
  </table>
  <table id="ranks" origin="house">
    <row id="earl" origin="stated" fee="240d"/>
    <row id="baron" origin="stated" fee="120d"/>
    <row id="landed" origin="stated" fee="48d"/>
    <row id="landless" origin="stated" fee="24d"/>
    <row id="commoner" origin="stated" fee="0d"/>
    <row id="earl" ransom="2400d" purse="9600d" income="9600d" share="1"/>
    <row id="baron" ransom="1440d" purse="4800d" income="4800d" share="5"/>
    <row id="landed" ransom="960d" purse="1200d" income="1200d" share="33"/>
    <row id="landless" ransom="480d" purse="360d" income="360d"/>
    <row id="king" purse="48000d" income="48000d"/>
    <row id="squire" purse="24d" income="24d"/>
    <row id="gentle" purse="120d" income="120d"/>
    <row id="commoner" ransom="0d" purse="36d" income="36d"/>
  </table>
  <table id="events" origin="house">
    <row id="joust" name="The Joust" day="14" month="larane" renown="10"/>
    <row id="joust" origin="stated" prize="600d"/>
    <row id="archery" name="Archery" day="15" month="larane" renown="3"/>
    <row id="archery" origin="stated" prize="300d" fee="1d"/>
    <row id="wrestling" name="Wrestling" day="15" month="larane" prize="60d" renown="3"/>
    <row id="wrestling" origin="stated" fee="0d"/>
    <row id="quintain" name="The Quintain" day="15" month="larane" prize="60d" renown="3"/>
    <row id="quintain" origin="stated" fee="0d"/>
    <row id="foot-quintain" name="The Quintain on Foot" day="15" month="larane" prize="60d" renown="3"/>
    <row id="foot-quintain" origin="stated" fee="0d"/>
    <row id="ring" name="The Ring" day="15" month="larane" prize="240d" renown="3"/>
    <row id="log" name="Log-hurling" day="15" month="larane" prize="60d" renown="3"/>
    <row id="melee" name="The Grand Melee" origin="stated" day="16" month="larane"/>
    <row id="melee" prize="600d" renown="10"/>
    <row id="log" origin="stated" fee="0d"/>
  </table>
  <table id="days" origin="house">
    <row id="invitations" name="Invitations go out" day="23" month="nolus"/>
    <row id="registration" name="Fees, inspection, favours and lodging" day="13" month="larane"/>
    <row id="ceremony" name="Procession, sermon and oath" day="14" month="larane"/>
    <row id="close" name="Feast of Saint Ambrathas, and the close" origin="stated" day="17" month="larane"/>
  </table>
  <table id="exchequer" origin="house">
    <row origin="stated" larani="10" peoni="5"/>
    <row grounds="4800d" officials="1200d" provisions="24d"/>
  </table>
  <table id="joust" origin="stated">
    <row lances-needed="3" lance-quality="10" lances-to-break="3" splinter-from="16" war-saddle="2"/>
    <row near-side="75" near-side-cost="5" far-side-cost="10"/>
    <row origin="house" passes="10" foot-rounds="10" head-aim-from="80" renown="1"/>
  </table>
  <table id="duels" origin="house">
    <row courses="3" longest="200" lance-point="8" lance-quality="11" helm="5"/>
    <row renown="2" upset-renown="4" refusal="1" pas-renown="3" rival-chance="33" champion-bonus="20"/>
  </table>
  <table id="seat" origin="stated">
    <row id="cf" stumble-dice="0" fall="3"/>
    <row id="mf" stumble-dice="5" fall="0"/>
    <row id="ms" stumble-dice="4" fall="-3"/>
    <row id="cs" stumble-dice="3" fall="-7"/>
  </table>
  <table id="counterstrike" origin="later">
    <row id="cf" cf="BF3" mf="AF4" ms="D*2" cs="D*3"/>
    <row id="mf" cf="DF4" mf="-" ms="D*1" cs="D*2"/>
    <row id="ms" cf="A*3" mf="A*2" ms="B*1" cs="D*1"/>
    <row id="cs" cf="A*4" mf="A*3" ms="A*1" cs="B*2"/>
  </table>
  <table id="block" origin="later">
    <row id="cf" cf="BF3" mf="AF4" ms="TA" cs="TA"/>
    <row id="mf" cf="DF4" mf="-" ms="TA" cs="TA"/>
    <row id="ms" cf="A*2" mf="A*1" ms="-" cs="TA"/>
    <row id="cs" cf="A*3" mf="A*2" ms="A*1" cs="-"/>
  </table>
  <table id="dodge" origin="later">
    <row id="cf" cf="BS3" mf="AS4" ms="TA" cs="TA"/>
    <row id="mf" cf="DS4" mf="-" ms="-" cs="TA"/>
    <row id="ms" cf="A*2" mf="A*1" ms="-" cs="-"/>
    <row id="cs" cf="A*3" mf="A*2" ms="A*1" cs="-"/>
  </table>
  <table id="aim" origin="inferred">
    <row id="head" origin="stated" cost="10"/>
    <row id="arms" cost="15"/>
    <row id="body" cost="0"/>
    <row id="legs" cost="10"/>
  </table>
  <table id="locations" origin="later">
    <row id="skull" arms="1" body="5" legs="0"/>
    <row id="eye" arms="0" body="6" legs="0"/>
    <row id="face" arms="6" body="10" legs="0"/>
    <row id="neck" arms="8" body="15" legs="0"/>
    <row id="shoulder" arms="22" body="27" legs="0"/>
    <row id="upper-arm" arms="34" body="33" legs="0"/>
    <row id="elbow" arms="40" body="35" legs="0"/>
    <row id="forearm" arms="70" body="39" legs="6"/>
    <row id="hand" arms="90" body="43" legs="12"/>
    <row id="thorax" arms="95" body="60" legs="19"/>
    <row id="abdomen" arms="98" body="70" legs="29"/>
    <row id="groin" arms="0" body="74" legs="35"/>
    <row id="hip" arms="100" body="80" legs="49"/>
    <row id="thigh" arms="0" body="88" legs="70"/>
    <row id="knee" arms="0" body="90" legs="78"/>
    <row id="calf" arms="0" body="96" legs="92"/>
    <row id="skull" origin="inferred" head="16"/>
    <row id="eye" origin="inferred" head="21"/>
    <row id="face" origin="inferred" head="32"/>
    <row id="neck" origin="inferred" head="48"/>
    <row id="shoulder" origin="inferred" head="80"/>
    <row id="upper-arm" origin="inferred" head="84"/>
    <row id="elbow" origin="inferred" head="86"/>
    <row id="forearm" origin="inferred" head="90"/>
    <row id="hand" origin="inferred" head="94"/>
    <row id="thorax" origin="inferred" head="97"/>
    <row id="abdomen" origin="inferred" head="98"/>
    <row id="groin" origin="inferred" head="0"/>
    <row id="hip" origin="inferred" head="100"/>
    <row id="thigh" origin="inferred" head="0"/>
    <row id="knee" origin="inferred" head="0"/>
    <row id="calf" origin="inferred" head="0"/>
  </table>
  <table id="wounds" origin="house">
    <row id="eye" minor="1" serious="5" grievous="9" mortal="12" minor-shock="2" serious-shock="3" grievous-shock="4"/>
    <row id="head" minor="1" serious="10" grievous="16" mortal="20" minor-shock="2" serious-shock="3" grievous-shock="4"/>
    <row id="trunk" minor="1" serious="13" grievous="20" mortal="24" minor-shock="1" serious-shock="2" grievous-shock="3"/>
    <row id="limb" minor="1" serious="16" grievous="24" mortal="0" minor-shock="0" serious-shock="2" grievous-shock="3"/>
  </table>
  <table id="harm" origin="house">
    <row origin="stated" minor="0" serious="10" great-helm="5"/>
    <row grievous="20" unfit="40" lame="20" hide="4" caparison="1"/>
  </table>
  <table id="materials" origin="later">
    <row id="cloth" name="Cloth" grade="cloth" blunt="1" edge="1" point="1"/>
    <row id="quilt" name="Quilt" grade="quilt" blunt="5" edge="3" point="2"/>
    <row id="leather" name="Leather" grade="leather" blunt="2" edge="4" point="3"/>
    <row id="kurbul" name="Kurbul" grade="kurbul" blunt="4" edge="5" point="4"/>
    <row id="ring" name="Ring" grade="ring" blunt="3" edge="6" point="4"/>
    <row id="mail" name="Mail" grade="mail" blunt="2" edge="8" point="5"/>
    <row id="scale" name="Scale" grade="scale" blunt="5" edge="9" point="4"/>
    <row id="plate" name="Plate" grade="plate" blunt="6" edge="10" point="6"/>
  </table>
  <table id="armour" origin="house">
    <row id="great-helm" name="Great helm" role="great-helm" material="plate" weight="7" price="180d"
         covers="skull eye face" poor="0" bachelor="1" wealthy="1"/>
    <row id="half-helm" name="Half-helm" material="plate" weight="2.5" price="60d"
         covers="skull" poor="1" bachelor="0" wealthy="0"/>
    <row id="coif" name="Coif" material="mail" weight="3" price="90d"
         covers="skull neck" poor="0" bachelor="1" wealthy="1"/>
    <row id="arming-cowl" name="Arming cowl" material="quilt" weight="1.5" price="24d"
         covers="skull neck" poor="1" bachelor="1" wealthy="1"/>
    <row id="throat-collar" name="Throat collar" origin="stated" material="plate" weight="1.5" price="50d"
         covers="neck" poor="0" bachelor="0" wealthy="1"/>
    <row id="barber-plate" name="Barber plate" origin="stated" material="plate" weight="2.6" price="125d"
         covers="face neck" poor="0" bachelor="0" wealthy="1"/>
    <row id="byrnie" name="Byrnie" material="ring" weight="18" price="320d"
         covers="shoulder upper-arm thorax abdomen groin hip" poor="1" bachelor="0" wealthy="0"/>
    <row id="half-sleeved-hauberk" name="Half-sleeved hauberk" material="mail" weight="28.5" price="855d"
         covers="shoulder upper-arm thorax abdomen groin hip thigh" poor="0" bachelor="1" wealthy="0"/>
    <row id="hauberk" name="Hauberk" material="mail" weight="34" price="1020d"
         covers="shoulder upper-arm elbow forearm thorax abdomen groin hip thigh" poor="0" bachelor="0" wealthy="1"/>
    <row id="half-sleeved-aketon" name="Half-sleeved aketon" material="quilt" weight="11.5" price="228d"
         covers="shoulder upper-arm thorax abdomen groin hip thigh" poor="1" bachelor="1" wealthy="0"/>
    <row id="aketon" name="Aketon" material="quilt" weight="14" price="276d"
         covers="shoulder upper-arm elbow forearm thorax abdomen groin hip thigh" poor="0" bachelor="0" wealthy="1"/>
    <row id="ailettes" name="Ailettes" material="kurbul" weight="1" price="20d"
         covers="shoulder" poor="0" bachelor="0" wealthy="1"/>
    <row id="surcoat" name="Surcoat" role="surcoat" material="cloth" weight="3" price="54d"
         covers="shoulder thorax abdomen groin hip thigh" poor="1" bachelor="1" wealthy="1"/>
    <row id="leggings" name="Leggings" material="leather" weight="6" price="72d"
         covers="thigh knee calf foot" poor="1" bachelor="1" wealthy="0"/>
    <row id="chausses" name="Chausses" material="mail" weight="18" price="540d"
         covers="thigh knee calf foot" poor="0" bachelor="0" wealthy="1"/>
    <row id="gauntlets" name="Gauntlets" material="leather" weight="1" price="12d"
         covers="hand" poor="1" bachelor="1" wealthy="0"/>
    <row id="mittens" name="Mittens" material="mail" weight="2.5" price="75d"
         covers="hand" poor="0" bachelor="0" wealthy="1"/>
    <row id="boots" name="Boots" material="leather" weight="5" price="45d"
         covers="calf foot" poor="1" bachelor="1" wealthy="1"/>
  </table>
  <table id="weapons" origin="house">
    <row id="jousting-lance" name="Jousting lance" origin="stated" role="lance" weight="8" quality="8" blunt="4" price="60d"/>
    <row id="jousting-lance" skill="lance" point="0" poor="3" bachelor="12" wealthy="24"/>
    <row id="jousting-lance" origin="none" attack="5" defence="1"/>
    <row id="whalebone-sword" name="Whalebone sword" origin="stated" role="blunted-sword" weight="3" price="100d"/>
    <row id="whalebone-sword" origin="none" quality="13" attack="3" defence="2" blunt="3"/>
    <row id="whalebone-sword" poor="1" bachelor="1" wealthy="1"/>
    <row id="mace" name="Mace" origin="later" role="mace" skill="mace" weight="4" quality="11" attack="3" defence="1" blunt="6" price="84d"/>
    <row id="mace" poor="1" bachelor="1" wealthy="1"/>
    <row id="broadsword" name="Broadsword" origin="later" role="sword" skill="broadsword" weight="3" quality="12" attack="3" defence="2" blunt="3" edge="5" point="3" price="150d"/>
    <row id="broadsword" poor="0" bachelor="0" wealthy="0"/>
    <row id="knight-shield" name="Knight shield" origin="later" role="shield" weight="5" quality="13" price="60d"/>
    <row id="knight-shield" skill="shield" defence="3" poor="1" bachelor="1" wealthy="1"/>
    <row id="knight-shield" origin="stated" covers="shoulder upper-arm elbow forearm hand thorax abdomen hip"/>
    <row id="kite-shield" name="Kite shield" origin="later" role="shield" weight="7" quality="14" price="72d"/>
    <row id="kite-shield" skill="shield" defence="4" poor="0" bachelor="0" wealthy="0"/>
    <row id="kite-shield" origin="stated" covers="shoulder upper-arm elbow forearm hand thorax abdomen hip thigh"/>
    <row id="spear" name="Spear" origin="later" role="spear" skill="spear" weight="5" attack="4" defence="2" blunt="4" point="7" price="60d"/>
    <row id="spear" origin="none" quality="11"/>
    <row id="spear" poor="0" bachelor="0" wealthy="0"/>
    <row id="light-longbow" name="Light longbow" origin="stated" role="bow" quality="11" bow="light"/>
    <row id="light-longbow" skill="longbow" weight="3" price="36d" poor="0" bachelor="0" wealthy="0"/>
    <row id="medium-longbow" name="Medium longbow" origin="stated" role="bow" quality="11" bow="medium"/>
    <row id="medium-longbow" skill="longbow" weight="3" price="36d" poor="0" bachelor="0" wealthy="0"/>
    <row id="heavy-longbow" name="Heavy longbow" origin="stated" role="bow" quality="11" bow="heavy"/>
    <row id="heavy-longbow" skill="longbow" weight="3" price="36d" poor="0" bachelor="0" wealthy="0"/>
    <row id="battleaxe" name="Battleaxe" origin="later" role="hand-weapon" skill="axe" weight="6" quality="12" price="100d"
         attack="4" defence="2" blunt="6" edge="9" point="6"/>
    <row id="battleaxe" poor="0" bachelor="0" wealthy="0"/>
    <row id="handaxe" name="Handaxe" origin="later" role="hand-weapon" skill="axe" weight="3" quality="11" price="70d"
         attack="2" defence="1" blunt="4" edge="6" point="4"/>
    <row id="handaxe" poor="0" bachelor="0" wealthy="0"/>
    <row id="ball-and-chain" name="Ball and chain" origin="later" role="hand-weapon" skill="flail" weight="4" quality="12" price="60d"
         attack="4" defence="2" blunt="8" edge="0" point="6"/>
    <row id="ball-and-chain" poor="0" bachelor="0" wealthy="0"/>
    <row id="warflail" name="Warflail" origin="later" role="hand-weapon" skill="flail" weight="5" quality="11" price="60d"
         attack="5" defence="2" blunt="9" edge="0" point="6"/>
    <row id="warflail" poor="0" bachelor="0" wealthy="0"/>
    <row id="dagger" name="Dagger" origin="later" role="hand-weapon" skill="dagger" weight="1" quality="11" price="24d"
         attack="1" defence="1" blunt="1" edge="2" point="5"/>
    <row id="dagger" poor="0" bachelor="0" wealthy="0"/>
    <row id="falchion" name="Falchion" origin="later" role="hand-weapon" skill="falchion" weight="4" quality="12" price="120d"
         attack="3" defence="1" blunt="4" edge="6" point="1"/>
    <row id="falchion" poor="0" bachelor="0" wealthy="0"/>
    <row id="bastard-sword" name="Bastard sword" origin="later" role="hand-weapon" skill="bastard-sword" weight="5" quality="12" price="180d"
         attack="4" defence="2" blunt="4" edge="7" point="4"/>
    <row id="bastard-sword" poor="0" bachelor="0" wealthy="0"/>
    <row id="war-lance" name="War lance" origin="later" role="lance" skill="lance" weight="8" quality="11" price="120d" blunt="4" point="8"/>
    <row id="war-lance" poor="0" bachelor="0" wealthy="0"/>
    <row id="round-shield" name="Round shield" origin="later" role="shield" weight="6" quality="13" price="42d"/>
    <row id="round-shield" skill="round-shield" defence="3" covers="shoulder upper-arm elbow forearm hand thorax abdomen" poor="0" bachelor="0" wealthy="0"/>
  </table>
  <table id="horses" origin="house">
    <row id="war-horse" name="War-horse" role="war-horse" dodge="55" price="600d" poor="0" bachelor="1" wealthy="1"/>
    <row id="war-horse" origin="stated" load="300"/>
    <row id="war-horse" origin="inferred" initiative="43" endurance="16"/>
    <row id="riding-horse" name="Riding horse" role="riding-horse" initiative="40" endurance="16" dodge="60" price="360d"
         poor="1" bachelor="0" wealthy="1"/>
    <row id="riding-horse" origin="stated" load="220"/>
    <row id="baggage-horse" name="Baggage horse" role="baggage-horse" load="220" initiative="30" endurance="16" dodge="45"
         price="180d" poor="0" bachelor="0" wealthy="1"/>
  </table>
  <table id="items" origin="house">
    <row id="war-saddle" name="War saddle" origin="later" role="war-saddle" weight="20" price="240d"/>
    <row id="war-saddle" poor="0" bachelor="1" wealthy="1"/>
    <row id="riding-saddle" name="Riding saddle" origin="later" role="riding-saddle" weight="10" price="80d"/>
    <row id="riding-saddle" poor="1" bachelor="0" wealthy="0"/>
    <row id="caparison" name="Caparison" role="caparison" price="120d" poor="0" bachelor="0" wealthy="1"/>
    <row id="brooch" name="Brooch" role="prize" price="600d"/>
  </table>
  <table id="kits" origin="house">
    <row id="none" name="None"/>
    <row id="poor" name="Poor"/>
    <row id="bachelor" name="Bachelor"/>
    <row id="wealthy" name="Wealthy"/>
  </table>
  <table id="skills" origin="house">
    <row id="initiative" origin="later" first="agility" second="will" third="will"/>
    <row id="riding" origin="later" first="dexterity" second="agility" third="will"/>
    <row id="lance" origin="later" first="strength" second="strength" third="dexterity"/>
    <row id="broadsword" origin="later" first="strength" second="dexterity" third="dexterity"/>
    <row id="mace" origin="later" first="strength" second="strength" third="dexterity"/>
    <row id="shield" origin="later" first="strength" second="dexterity" third="dexterity"/>
    <row id="dodge" origin="later" first="agility" second="agility" third="agility"/>
    <row id="unarmed" origin="later" first="strength" second="dexterity" third="agility"/>
    <row id="longbow" origin="later" first="strength" second="dexterity" third="eyesight"/>
    <row id="spear" origin="later" first="strength" second="strength" third="dexterity"/>
    <row id="throwing" origin="later" first="strength" second="dexterity" third="eyesight"/>
    <row id="physician" origin="later" first="dexterity" second="eyesight" third="intelligence"/>
    <row id="initiative" knight="5" commoner="4"/>
    <row id="riding" knight="6" commoner="1"/>
    <row id="lance" knight="6" commoner="1"/>
    <row id="broadsword" knight="5" commoner="2"/>
    <row id="mace" knight="5" commoner="3"/>
    <row id="shield" knight="5" commoner="2"/>
    <row id="dodge" knight="5" commoner="5"/>
    <row id="unarmed" knight="3" commoner="3" specialist="5"/>
    <row id="longbow" knight="3" commoner="3" specialist="5"/>
    <row id="spear" knight="3" commoner="3" specialist="5"/>
    <row id="throwing" knight="3" commoner="3" specialist="5"/>
    <row id="physician" knight="1" commoner="1"/>
  </table>
  <table id="archery" origin="stated">
    <row wind="5" bow-check-from="96"/>
    <row origin="house" call-from="15"/>
  </table>
  <table id="ranges" origin="stated">
    <row id="long" yards="100" light="-20" medium="-15" heavy="-10" eyesight="1"/>
    <row id="middle" yards="50" light="0" medium="0" heavy="0" eyesight="2"/>
    <row id="short" yards="20" light="5" medium="5" heavy="5" eyesight="4"/>
  </table>
  <table id="target" origin="stated">
    <row id="bullseye" last="3" points="9"/>
    <row id="inner" last="25" points="3"/>
    <row id="outer" points="1"/>
  </table>
  <table id="spotting" origin="stated">
    <row id="cf" esi="2"/>
    <row id="mf" esi="0"/>
    <row id="ms" esi="-1"/>
    <row id="cs" esi="-3"/>
  </table>
  <table id="runs" origin="stated">
    <row ring-penalty="40" bag-dice="1" fumble-dice="2" rider-fall="4" footman-fall="2" stumble-from="51" fumble-from="76"/>
    <row origin="house" rounds="100"/>
  </table>
  <table id="log" origin="stated">
    <row weight="15" cs="50" ms="40" mf="30"/>
  </table>
  <table id="wrestling" origin="house">
    <row origin="stated" run-up="2" step-in="20" block-dice="1"/>
    <row rounds="10" falls="2" move="3" minor-wound="3" yield="10"/>
    <row barge-dice="3" sweep-dice="2" throw-dice="2" squeeze="4"/>
  </table>
  <table id="strikes" origin="stated">
    <row id="punch" attack="0" defence="3" impact="0" head="10" arms="15" body="0" legs="10"/>
    <row id="elbow" attack="0" impact="0" head="0" arms="15" body="5" legs="15"/>
    <row id="barge" attack="0" impact="0" head="10" arms="15" body="0" legs="10"/>
    <row id="kick" attack="1" impact="1" head="10" arms="15" body="10" legs="0"/>
    <row id="knee" attack="1" impact="1" head="15" arms="15" body="5" legs="0"/>
    <row id="sweep" attack="1" legs="10"/>
    <row id="head-butt" attack="0" impact="1" head="0" arms="15" body="5" legs="15"/>
    <row id="bite" impact="1"/>
  </table>
  <table id="grapples" origin="stated">
    <row id="head" one-hand="20" two-hands="10"/>
    <row id="arms" one-hand="5" two-hands="0"/>
    <row id="body" one-hand="50" two-hands="10"/>
    <row id="legs" one-hand="40" two-hands="10"/>
  </table>
  <table id="strike-v-grapple" origin="later">
    <row id="cf" cf="BS3" mf="TA" ms="Dh" cs="Dh"/>
    <row id="mf" cf="DS4" mf="BS3" ms="TA" cs="Dh"/>
    <row id="ms" cf="A*2" mf="A*1" ms="A*1" cs="TA"/>
    <row id="cs" cf="A*3" mf="A*2" ms="A*1" cs="-"/>
  </table>
  <table id="grapple-v-dodge" origin="later">
    <row id="cf" cf="-" mf="AS4" ms="TA" cs="TA"/>
    <row id="mf" cf="DS4" mf="-" ms="TA" cs="TA"/>
    <row id="ms" cf="Ah" mf="Ah" ms="-" cs="TA"/>
    <row id="cs" cf="Ah" mf="Ah" ms="Ah" cs="-"/>
  </table>
  <table id="grapple-v-grapple" origin="later">
    <row id="cf" cf="-" mf="AS4" ms="Dh" cs="Dh"/>
    <row id="mf" cf="DS4" mf="-" ms="Dh" cs="Dh"/>
    <row id="ms" cf="Ah" mf="Ah" ms="Bh" cs="Dh"/>
    <row id="cs" cf="Ah" mf="Ah" ms="Ah" cs="Bh"/>
  </table>
  <table id="grapple-v-counterstrike" origin="later">
    <row id="cf" cf="-" mf="D*1" ms="D*2" cs="D*3"/>
    <row id="mf" cf="-" mf="-" ms="D*1" cs="D*2"/>
    <row id="ms" cf="Ah" mf="Ah" ms="-" cs="D*1"/>
    <row id="cs" cf="Ah" mf="Ah" ms="Ah" cs="-"/>
  </table>
  <table id="ignore" origin="later">
    <row id="cf" result="TA"/>
    <row id="mf" result="A*1"/>
    <row id="ms" result="A*3"/>
    <row id="cs" result="A*4"/>
  </table>
  <table id="melee" origin="house">
    <row origin="stated" turns="32" breakpoint="75" heavy-value="6" flank="3"/>
    <row origin="inferred" medium-value="5" medium-move="5" heavy-move="4"/>
    <row origin="later" manus="5"/>
    <row unit-size="35" most-units="10" reserve="8" capture="1" placed="10"/>
    <row rest="8" regroup="10" most-breaks="2" hurt-from="15"/>
    <row exchanges="4" lead="3" winded="3"/>
    <row captor-renown="2" rescue-renown="2" captive-renown="-1"/>
  </table>
  <table id="acclaim" origin="stated">
    <row id="0" cs="11" ms="10" mf="10"/>
    <row id="1" cs="13" ms="10" mf="10"/>
    <row id="2" cs="16" ms="11" mf="10"/>
    <row id="3" cs="20" ms="12" mf="10"/>
    <row id="4" cs="25" ms="13" mf="10"/>
    <row id="5" cs="30" ms="15" mf="10"/>
    <row id="6" cs="40" ms="20" mf="10"/>
    <row id="7" cs="50" ms="25" mf="11"/>
    <row id="8" cs="60" ms="30" mf="12"/>
    <row id="9" cs="70" ms="35" mf="13"/>
    <row id="10" cs="80" ms="40" mf="14"/>
    <row id="11" cs="90" ms="50" mf="15"/>
    <row id="12" cs="100" ms="60" mf="16"/>
    <row id="0" origin="house" cf="0"/>
    <row id="1" origin="house" cf="0"/>
    <row id="2" origin="house" cf="0"/>
    <row id="3" origin="house" cf="0"/>
    <row id="4" origin="house" cf="0"/>
    <row id="5" origin="house" cf="0"/>
    <row id="6" origin="house" cf="0"/>
    <row id="7" origin="house" cf="0"/>
    <row id="8" origin="house" cf="0"/>
    <row id="9" origin="house" cf="0"/>
    <row id="10" origin="house" cf="0"/>
    <row id="11" origin="house" cf="0"/>
    <row id="12" origin="house" cf="0"/>
  </table>
  <table id="chase" origin="house">
    <row origin="stated" head-start="2" split-on="4" shout-dice="5" bow-dice="6"/>
    <row cards="162" gap="12" group="2" most-a-side="12"/>
    <row sight="24" wood-sight="3" spot-on="4" sure-sight="6" din="12"/>
  </table>
  <table id="chase-riding" origin="house">
    <row origin="stated" hedge-on="4" wall-on="3" gallop-jump="1" wood-stretch="3" gate="2"/>
    <row least-odds="4" remount="3" climb="3" leave="2"/>
  </table>
  <table id="chase-gaits" origin="house">
    <row id="halt" origin="stated" bonus="0"/>
    <row id="halt" run="0" fall="3"/>
    <row id="walk" origin="stated" bonus="0"/>
    <row id="walk" origin="none" room="1"/>
    <row id="walk" run="0" fall="3"/>
    <row id="trot" origin="stated" bonus="2" room="2"/>
    <row id="trot" run="1" woods="1" fall="3"/>
    <row id="canter" origin="stated" bonus="3" room="4" woods="3"/>
    <row id="canter" run="2" fall="2"/>
    <row id="gallop" origin="stated" bonus="5" room="6" woods="4"/>
    <row id="gallop" run="3" fall="1"/>
  </table>
  <table id="chase-figures" origin="stated">
    <row id="lady" dice="3" ride="2" bow="0" poor="no" armoured="no"/>
    <row id="maid" dice="1" ride="0" bow="0" poor="yes" armoured="no"/>
    <row id="lord" dice="4" ride="1" bow="0" poor="no" armoured="yes"/>
    <row id="man-at-arms" dice="3" ride="0" bow="0" poor="no" armoured="yes"/>
    <row id="scout" dice="2" ride="1" bow="0" poor="no" armoured="no"/>
    <row id="priest" dice="0" ride="0" bow="0" poor="yes" armoured="no"/>
    <row id="outlaw" dice="2" bow="0" armoured="no"/>
    <row id="outlaw-chief" dice="4" bow="8" armoured="no"/>
  </table>
  <table id="chase-campaign" origin="house">
    <row two-dice="40" three-dice="65" four-dice="90" ride-one="60" ride-two="80" poor-under="40"/>
    <row master-bow="90" lame-days="10"/>
    <row victor="3" winning-side="1" foe-felled="1" fall="-1" captured="-1"/>
  </table>
  <table id="contingents" origin="house">
    <row origin="stated" mk="10" fk="8" ma="6" ta="4" uf="2" three-stands="33" two-stands="66"/>
    <row origin="stated" daring="70" losing="2" lose-from="10"/>
    <row near-shot="50" far-shot="30" beaten-at="50" bounds="8"/>
  </table>
  <table id="contingent-leaders" origin="house">
    <row riding-from="40" par="70" most-bonus="10" prisoner="2" captured="-1" victory="2"/>
    <row beat-knights="3" beat-others="1" lost-to-knights="-1" lost-to-others="-2" unanswered="-1"/>
  </table>
  <table id="chainmail" origin="house">
    <row origin="stated" side-step="3" gallop-wheel="45" post-melee="no"/>
    <row origin="stated" indirect-beyond="3" indirect-medium="6" indirect-long="10"/>
    <row turns="15" beaten-at="50" charge-from="8" missile-points="1"/>
    <row foot-rank="12" horse-rank="8" column-rank="4" square-rank="6"/>
  </table>
  <table id="chainmail-troops" origin="stated">
    <row id="lf" move="9" charge="12"/>
    <row id="hf" move="9" charge="12"/>
    <row id="af" move="6" charge="8"/>
    <row id="lh" move="10" charge="20" gallop="30"/>
    <row id="mh" move="8" charge="16" gallop="24"/>
    <row id="hh" move="6" charge="12" gallop="18"/>
    <row id="lf" origin="house" points="1" armour="2" rating="4"/>
    <row id="hf" origin="house" points="2" armour="6" rating="5"/>
    <row id="af" origin="house" points="3" armour="8" rating="7"/>
    <row id="lh" origin="house" points="3" armour="4" mount="9" rating="6"/>
    <row id="mh" origin="house" points="4" armour="6" mount="9" rating="8"/>
    <row id="hh" origin="house" points="5" armour="8" mount="10" rating="9"/>
  </table>
  <table id="chainmail-dice" origin="stated">
    <row id="lf" lf="12" hf="6" af="4" lh="6" mh="4" hh="3"/>
    <row id="hf" lf="12" hf="12" af="6" lh="6" mh="4" hh="3"/>
    <row id="af" lf="12" hf="12" af="12" lh="12" mh="6" hh="4"/>
    <row id="lh" lf="24" hf="24" af="12" lh="12" mh="6" hh="4"/>
    <row id="mh" lf="24" hf="24" af="24" lh="12" mh="12" hh="6"/>
    <row id="hh" lf="48" hf="36" af="24" lh="24" mh="12" hh="12"/>
  </table>
  <table id="chainmail-kills" origin="stated">
    <row id="lf" lf="6" hf="6" af="6" lh="6" mh="6" hh="6"/>
    <row id="hf" lf="5" hf="6" af="6" lh="6" mh="6" hh="6"/>
    <row id="af" lf="4" hf="5" af="6" lh="6" mh="6" hh="6"/>
    <row id="lh" lf="5" hf="6" af="6" lh="6" mh="6" hh="6"/>
    <row id="mh" lf="4" hf="5" af="6" lh="5" mh="6" hh="6"/>
    <row id="hh" lf="5" hf="5" af="5" lh="5" mh="5" hh="6"/>
  </table>
  <table id="chainmail-ranges" origin="stated">
    <row id="short-bow" short="5" medium="10" long="15"/>
    <row id="light-crossbow" short="6" medium="12" long="18"/>
    <row id="horse-crossbow" short="5" medium="10" long="15"/>
    <row id="heavy-crossbow" short="8" medium="16" long="24"/>
  </table>
  <table id="chainmail-short-bow" origin="stated">
    <row id="1" short="6" medium="7" long="8"/>
    <row id="2" short="6" medium="7" long="8"/>
    <row id="3" short="6" medium="7" long="8"/>
    <row id="4" short="7" medium="8" long="9"/>
    <row id="5" short="8" medium="9" long="10"/>
    <row id="6" short="9" medium="10" long="11"/>
    <row id="7" short="10" medium="12" long="0"/>
    <row id="8" short="12" medium="0" long="0"/>
    <row id="9" short="10" medium="12" long="0"/>
    <row id="10" short="12" medium="0" long="0"/>
  </table>
  <table id="chainmail-light-crossbow" origin="stated">
    <row id="1" short="5" medium="6" long="7"/>
    <row id="2" short="5" medium="6" long="7"/>
    <row id="3" short="5" medium="6" long="7"/>
    <row id="4" short="6" medium="7" long="8"/>
    <row id="5" short="7" medium="8" long="10"/>
    <row id="6" short="8" medium="9" long="11"/>
    <row id="7" short="9" medium="11" long="0"/>
    <row id="8" short="11" medium="0" long="0"/>
    <row id="9" short="9" medium="10" long="0"/>
    <row id="10" short="10" medium="12" long="0"/>
  </table>
  <table id="chainmail-horse-crossbow" origin="stated">
    <row id="1" short="5" medium="6" long="7"/>
    <row id="2" short="5" medium="6" long="8"/>
    <row id="3" short="5" medium="6" long="8"/>
    <row id="4" short="6" medium="8" long="9"/>
    <row id="5" short="7" medium="9" long="10"/>
    <row id="6" short="8" medium="10" long="11"/>
    <row id="7" short="9" medium="12" long="0"/>
    <row id="8" short="11" medium="0" long="0"/>
    <row id="9" short="9" medium="11" long="0"/>
    <row id="10" short="10" medium="12" long="0"/>
  </table>
  <table id="chainmail-heavy-crossbow" origin="stated">
    <row id="1" short="4" medium="5" long="6"/>
    <row id="2" short="4" medium="6" long="7"/>
    <row id="3" short="4" medium="6" long="7"/>
    <row id="4" short="5" medium="6" long="8"/>
    <row id="5" short="6" medium="8" long="9"/>
    <row id="6" short="7" medium="9" long="10"/>
    <row id="7" short="8" medium="10" long="11"/>
    <row id="8" medium="11" long="12"/>
    <row id="9" short="7" medium="9" long="12"/>
    <row id="10" short="9" medium="11" long="0"/>
    <row id="8" origin="inferred" short="10"/>
  </table>
  <table id="chainmail-morale" origin="stated">
    <row id="mob" score="0"/>
    <row id="militia" one-in="4" score="8"/>
    <row id="regular" one-in="3" score="7"/>
    <row id="veteran" one-in="3" score="6"/>
    <row id="elite" one-in="2" score="4"/>
    <row id="mob" origin="house" one-in="4"/>
    <row id="militia" origin="house" initiative="0"/>
    <row id="regular" origin="house" initiative="50"/>
    <row id="veteran" origin="house" initiative="70"/>
    <row id="elite" origin="house" initiative="90"/>
  </table>
  <table id="chainmail-knights" origin="house">
    <row riding-from="50" double-from="90" flight-on-foot="30"/>
    <row victory="2" breaking="2" routed="-2" captured="-1"/>
  </table>
  <table id="heroes" origin="house">
    <row turns="8" breakpoint="50" veterans="1" armour="3" charge-losses="3"/>
    <row origin="stated" charge-glory="2" veteran-glory="-1" rage="1"/>
    <row origin="inferred" impressive="15" losses="5"/>
    <row origin="later" feat="30" style="3" shift="6"/>
  </table>
  <table id="hero-positions" origin="later">
    <row id="heroic" glory="6" survival="-6"/>
    <row id="vanguard" origin="stated" glory="2" survival="-3"/>
    <row id="main-body" glory="-2" survival="0"/>
    <row id="protected" glory="-6" survival="3"/>
  </table>
  <table id="hero-survival" origin="later">
    <row id="15" origin="stated" fatal="0" critical="0" serious="0" medium="0" light="0" scratch="0"/>
    <row id="14" fatal="0" critical="0" serious="0" medium="0" light="0" scratch="1"/>
    <row id="13" fatal="0" critical="0" serious="0" medium="0" light="0" scratch="2"/>
    <row id="12" fatal="0" critical="0" serious="0" medium="0" light="0" scratch="3"/>
    <row id="11" origin="stated" fatal="0" critical="0" serious="0" medium="0" light="1" scratch="0"/>
    <row id="10" origin="stated" fatal="0" critical="0" serious="0" medium="0" light="1" scratch="1"/>
    <row id="9" fatal="0" critical="0" serious="0" medium="0" light="1" scratch="2"/>
    <row id="8" origin="stated" fatal="0" critical="0" serious="0" medium="0" light="2" scratch="0"/>
    <row id="7" origin="stated" fatal="0" critical="0" serious="0" medium="0" light="2" scratch="1"/>
    <row id="6" fatal="0" critical="0" serious="0" medium="1" light="1" scratch="0"/>
    <row id="5" origin="stated" fatal="0" critical="0" serious="0" medium="1" light="2" scratch="1"/>
    <row id="4" origin="stated" fatal="0" critical="0" serious="0" medium="2" light="1" scratch="1"/>
    <row id="3" fatal="0" critical="0" serious="0" medium="2" light="2" scratch="0"/>
    <row id="2" origin="stated" fatal="0" critical="0" serious="1" medium="1" light="0" scratch="2"/>
    <row id="1" origin="stated" fatal="0" critical="0" serious="1" medium="2" light="1" scratch="1"/>
    <row id="0" origin="stated" fatal="0" critical="0" serious="2" medium="0" light="1" scratch="2"/>
    <row id="-1" fatal="0" critical="0" serious="2" medium="1" light="2" scratch="0"/>
    <row id="-2" fatal="0" critical="1" serious="1" medium="2" light="0" scratch="1"/>
    <row id="-3" fatal="0" critical="1" serious="2" medium="0" light="1" scratch="2"/>
    <row id="-4" fatal="0" critical="2" serious="1" medium="1" light="1" scratch="0"/>
    <row id="-5" fatal="0" critical="2" serious="2" medium="2" light="0" scratch="1"/>
    <row id="-6" fatal="1" critical="1" serious="2" medium="0" light="1" scratch="0"/>
    <row id="-7" fatal="1" critical="2" serious="1" medium="1" light="0" scratch="0"/>
    <row id="-8" fatal="2" critical="1" serious="2" medium="0" light="1" scratch="0"/>
  </table>
  <table id="hero-wounds" origin="later">
    <row id="scratch" shock="0" fight-on="-2"/>
    <row id="light" shock="2" fight-on="0"/>
    <row id="medium" shock="4" fight-on="2"/>
    <row id="serious" shock="6" fight-on="4"/>
    <row id="critical" shock="8"/>
    <row id="critical" origin="none" fight-on="6"/>
    <row id="scratch" origin="stated" penalty="0"/>
    <row id="light" origin="stated" penalty="1"/>
    <row id="medium" origin="stated" penalty="2"/>
    <row id="serious" origin="stated" penalty="4"/>
    <row id="critical" origin="stated" penalty="6"/>
    <row id="scratch" origin="house" die="0" points="0"/>
    <row id="light" origin="house" die="3" points="0"/>
    <row id="medium" origin="house" die="6" points="3"/>
    <row id="serious" origin="house" die="10" points="10"/>
    <row id="critical" origin="house" die="10" points="20"/>
  </table>
  <table id="hero-tiredness" origin="stated">
    <row id="fresh" penalty="0"/>
    <row id="normal" penalty="0"/>
    <row id="slightly" penalty="1"/>
    <row id="quite" penalty="2"/>
    <row id="tired" penalty="3"/>
    <row id="very" penalty="4"/>
    <row id="exhausted" penalty="6"/>
    <row id="reeling" penalty="8"/>
  </table>
  <table id="hero-campaign" origin="house">
    <row melee="15" combat="6" tactics="25" armour="3" old-medium="10" old-serious="30"/>
    <row horse="2" slain="2" prisoner="5"/>
    <row feat-renown="3" impressive-renown="1" poor-renown="-1" rescue-renown="2" captive-renown="-1"/>
  </table>
  <table id="ransoms" origin="house">
    <row wealthy="480d" most="2400d" days="60" silver-from="5" excess="3"/>
  </table>
  <table id="debts" origin="house">
    <row default-days="30" grace-years="2" denounced-renown="3" liege-incomes="1" usury="2" haggling="10"/>
  </table>
  <table id="treatment" origin="later">
    <row id="minor" modifier="30" untreated="5" cf="4" mf="5" ms="6" cs="0"/>
    <row id="serious" modifier="20" untreated="4" cf="3" mf="4" ms="5" cs="6"/>
    <row id="grievous" modifier="10" untreated="3" cf="2" mf="3" ms="4" cs="5"/>
  </table>
  <table id="healing" origin="house">
    <row origin="later" interval="5" points="5"/>
    <row peoni="70" recovered-at="6" lasting-harm="5"/>
  </table>
  <table id="years" origin="house">
    <row income-day="1" income-month="azura" kept="2" improvement="13" favour="30" favour-bonus="5"/>
    <row attribute-improvement="80" practice="30"/>
  </table>
  <table id="realm" origin="house">
    <row lords-from="60" king="6" earl="4" baron="1" foreigners="5" known-house="67" women="30"/>
    <row archers="8" log-hurlers="12" wrestlers="20" oldest="55" prime="35" youth="10"/>
  </table>
  <table id="ages" origin="house">
    <row id="young" retires="2" dies="1" weakens="0"/>
    <row id="forties" retires="8" dies="2" weakens="25"/>
    <row id="fifties" retires="25" dies="3" weakens="50"/>
    <row id="sixties" retires="100" dies="6" weakens="50"/>
    <row id="old" retires="100" dies="12" weakens="50"/>
  </table>
  <table id="advancement" origin="house">
    <row places="3" wage="720d" manor-heirs="90"/>
  </table>
  <table id="months" origin="house">
    <row wage="24d" notice="10" rest="3" fare="24d" modifier="-30" missed="3"/>
  </table>
  <table id="travel" origin="house">
    <row id="cf" prize="0d" renown="-1"/>
    <row id="mf" prize="0d" renown="0"/>
    <row id="ms" prize="24d" renown="0"/>
    <row id="cs" prize="120d" renown="3"/>
  </table>
  <table id="happenings" origin="house">
    <row waits="10" invitation="15" notice="30" guests="12" scale="25"/>
    <row offer="20" premium="60" demand="50" overdue="15"/>
  </table>
  <table id="stable" origin="house">
    <row ridden="4" pasture="18" oldest="28" death="2" old-death="20"/>
    <row initiative-worth="4" prime="12" age-worth="10" fair="12"/>
  </table>
</tables>
