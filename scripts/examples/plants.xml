<?xml version="1.0" encoding="UTF-8"?>
<quiz>
<!-- question: 0  -->
  <question type="category">
    <category><text>$course$/top/Plants</text></category>
    <info format="html"><text></text></info>
  </question>

<!-- question: 101  -->
  <question type="multichoice">
    <name><text>Gas taken in</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>Which gas does a leaf use to make sugar?</p>]]></text>
    </questiontext>
    <generalfeedback format="html">
      <text><![CDATA[<p>Light joins it with water, and O<sub>2</sub> is left over.</p>]]></text>
    </generalfeedback>
    <defaultgrade>1.0000000</defaultgrade>
    <penalty>0.3333333</penalty>
    <hidden>0</hidden>
    <single>true</single>
    <shuffleanswers>true</shuffleanswers>
    <answernumbering>abc</answernumbering>
    <answer fraction="0" format="html"><text><![CDATA[<p>Oxygen</p>]]></text></answer>
    <answer fraction="100" format="html"><text><![CDATA[<p>Carbon dioxide</p>]]></text></answer>
    <answer fraction="0" format="html"><text><![CDATA[<p>Nitrogen</p>]]></text></answer>
  </question>

<!-- question: 102  -->
  <question type="shortanswer">
    <name><text>Green pigment</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>What makes leaves green?</p>]]></text>
    </questiontext>
    <defaultgrade>1.0000000</defaultgrade>
    <usecase>0</usecase>
    <answer fraction="100" format="moodle_auto_format"><text>chlorophyll</text></answer>
  </question>

<!-- question: 103  -->
  <question type="multichoice">
    <name><text>Roots we eat</text></name>
    <questiontext format="html">
      <text><![CDATA[<p>Which of these are roots?</p>]]></text>
    </questiontext>
    <defaultgrade>1.0000000</defaultgrade>
    <single>false</single>
    <shuffleanswers>true</shuffleanswers>
    <answer fraction="50" format="html"><text><![CDATA[<p>Carrot</p>]]></text></answer>
    <answer fraction="-50" format="html"><text><![CDATA[<p>Potato</p>]]></text></answer>
    <answer fraction="50" format="html"><text><![CDATA[<p>Parsnip</p>]]></text></answer>
    <answer fraction="-50" format="html"><text><![CDATA[<p>Onion</p>]]></text></answer>
  </question>
</quiz>
