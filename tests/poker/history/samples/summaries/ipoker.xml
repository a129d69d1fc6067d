<?xml version="1.0" encoding="utf-8"?>
<session sessioncode="9">
 <general>
  <gametype>Holdem NL</gametype>
  <tablename>Lantern R/A, 505000</tablename>
  <startdate>2025-04-02 20:00:31</startdate>
  <currency>SEK</currency>
  <nickname>Wren</nickname>
  <tournamentname>Lantern R/A</tournamentname>
  <place>12</place>
  <buyin>€4,50+€0,50</buyin>
  <totalbuyin>€9,50</totalbuyin>
  <win>€0</win>
 </general>
</session>
