<?xml version="1.0" encoding="utf-8"?>
<session sessioncode="1">
 <general>
  <mode>real</mode>
  <gametype>Holdem NL €0,50/€1</gametype>
  <tablename>Salt & Lantern</tablename>
  <tablecurrency>EUR</tablecurrency>
  <currency>SEK</currency>
  <nickname>Wren</nickname>
 </general>
 <game gamecode="3001">
  <general>
   <startdate>2025-03-04 20:15:09</startdate>
   <players>
    <player seat="1" name="Wren" chips="€100" dealer="1" bet="€63" win="€23"/>
    <player seat="3" name="Fennel" chips="€40" dealer="0" bet="€40" win="€78"/>
    <player seat="5" name="low Tide" chips="€120" dealer="0" bet="€1" win="€0"/>
   </players>
  </general>
  <round no="0">
   <action no="2" player="low Tide" type="2" sum="€1"/>
   <action no="1" player="Fennel" type="1" sum="€0,50"/>
  </round>
  <round no="1">
   <cards type="Pocket" player="Wren">HA HJ</cards>
   <cards type="Pocket" player="Fennel">C7 H7</cards>
   <cards type="Pocket" player="low Tide">X X</cards>
   <action no="3" player="Wren" type="23" sum="€3"/>
   <action no="4" player="Fennel" type="3" sum="€2,50"/>
   <action no="5" player="low Tide" type="0" sum="€0"/>
  </round>
  <round no="2">
   <cards type="Flop" player="">CJ D7 S2</cards>
   <action no="6" player="Fennel" type="5" sum="€4"/>
   <action no="8" player="Fennel" type="7" sum="€33"/>
   <action no="7" player="Wren" type="23" sum="€60"/>
  </round>
  <round no="3"><cards type="Turn" player="">H9</cards></round>
  <round no="4"><cards type="River" player="">C3</cards></round>
 </game>
</session>


<?xml version="1.0" encoding="utf-8"?>
<session sessioncode="2">
 <general>
  <uncalled_bet_enabled>true</uncalled_bet_enabled>
  <gametype>Holdem NL</gametype>
  <tournamentname>Lantern €5</tournamentname>
  <nickname>Wren</nickname>
 </general>
 <game gamecode="3002">
  <general>
   <startdate>04-03-2025 21:00</startdate>
   <players>
    <player seat="1" name="Wren" chips="1 500" dealer="1" bet="260" win="280"/>
    <player seat="3" name="Fennel" chips="1 500" dealer="0" bet="60" win="0"/>
    <player seat="5" name="low Tide" chips="1 500" dealer="0" bet="110" win="0"/>
   </players>
  </general>
  <round no="0">
   <action no="1" player="Wren" type="15" sum="10"/>
   <action no="2" player="Fennel" type="15" sum="10"/>
   <action no="3" player="low Tide" type="15" sum="10"/>
   <action no="4" player="Fennel" type="1" sum="50"/>
   <action no="5" player="low Tide" type="2" sum="100"/>
  </round>
  <round no="1">
   <cards type="Pocket" player="Wren">DK D10</cards>
   <action no="6" player="Wren" type="23" sum="250"/>
   <action no="7" player="Fennel" type="0" sum="0"/>
   <action no="8" player="low Tide" type="0" sum="0"/>
  </round>
 </game>
</session>
