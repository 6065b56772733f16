<?xml version="1.0" encoding="UTF-8"?>
<corpus id="sample_en">
<body>
<s id="s1">
<graph root="s1_513">
<terminals>
<t id="s1_1" word="I" pos="PRP"/>
<t id="s1_2" word="really" pos="RB"/>
<t id="s1_3" word="liked" pos="VBD"/>
<t id="s1_4" word="the" pos="DT"/>
<t id="s1_5" word="book" pos="NN"/>
<t id="s1_6" word="that" pos="WDT"/>
<t id="s1_7" word="you" pos="PRP"/>
<t id="s1_8" word="gave" pos="VBD"/>
<t id="s1_9" word="me" pos="PRP"/>
<t id="s1_10" word="for" pos="IN"/>
<t id="s1_11" word="my" pos="PRP$"/>
<t id="s1_12" word="birthday" pos="NN"/>
<t id="s1_13" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s1_500" cat="NP"><edge idref="s1_1" label="--"/></nt>
<nt id="s1_501" cat="ADVP"><edge idref="s1_2" label="--"/></nt>
<nt id="s1_502" cat="NP"><edge idref="s1_4" label="--"/><edge idref="s1_5" label="--"/></nt>
<nt id="s1_503" cat="WHNP"><edge idref="s1_6" label="--"/></nt>
<nt id="s1_504" cat="NP"><edge idref="s1_7" label="--"/></nt>
<nt id="s1_505" cat="NP"><edge idref="s1_9" label="--"/></nt>
<nt id="s1_506" cat="NP"><edge idref="s1_11" label="--"/><edge idref="s1_12" label="--"/></nt>
<nt id="s1_507" cat="PP"><edge idref="s1_10" label="--"/><edge idref="s1_506" label="--"/></nt>
<nt id="s1_508" cat="VP"><edge idref="s1_8" label="--"/><edge idref="s1_505" label="--"/><edge idref="s1_507" label="--"/></nt>
<nt id="s1_509" cat="S"><edge idref="s1_504" label="--"/><edge idref="s1_508" label="--"/></nt>
<nt id="s1_510" cat="SBAR"><edge idref="s1_503" label="--"/><edge idref="s1_509" label="--"/></nt>
<nt id="s1_511" cat="NP"><edge idref="s1_502" label="--"/><edge idref="s1_510" label="--"/></nt>
<nt id="s1_512" cat="VP"><edge idref="s1_3" label="--"/><edge idref="s1_511" label="--"/></nt>
<nt id="s1_513" cat="S"><edge idref="s1_500" label="--"/><edge idref="s1_501" label="--"/><edge idref="s1_512" label="--"/><edge idref="s1_13" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s2">
<graph root="s2_521">
<terminals>
<t id="s2_1" word="When" pos="WRB"/>
<t id="s2_2" word="we" pos="PRP"/>
<t id="s2_3" word="were" pos="VBD"/>
<t id="s2_4" word="children" pos="NNS"/>
<t id="s2_5" word="," pos=","/>
<t id="s2_6" word="we" pos="PRP"/>
<t id="s2_7" word="spent" pos="VBD"/>
<t id="s2_8" word="every" pos="DT"/>
<t id="s2_9" word="summer" pos="NN"/>
<t id="s2_10" word="in" pos="IN"/>
<t id="s2_11" word="a" pos="DT"/>
<t id="s2_12" word="small" pos="JJ"/>
<t id="s2_13" word="house" pos="NN"/>
<t id="s2_14" word="by" pos="IN"/>
<t id="s2_15" word="the" pos="DT"/>
<t id="s2_16" word="sea" pos="NN"/>
<t id="s2_17" word="that" pos="WDT"/>
<t id="s2_18" word="our" pos="PRP$"/>
<t id="s2_19" word="grandfather" pos="NN"/>
<t id="s2_20" word="had" pos="VBD"/>
<t id="s2_21" word="built" pos="VBN"/>
<t id="s2_22" word="himself" pos="PRP"/>
<t id="s2_23" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s2_500" cat="WHADVP"><edge idref="s2_1" label="--"/></nt>
<nt id="s2_501" cat="NP"><edge idref="s2_2" label="--"/></nt>
<nt id="s2_502" cat="NP"><edge idref="s2_4" label="--"/></nt>
<nt id="s2_503" cat="VP"><edge idref="s2_3" label="--"/><edge idref="s2_502" label="--"/></nt>
<nt id="s2_504" cat="S"><edge idref="s2_501" label="--"/><edge idref="s2_503" label="--"/></nt>
<nt id="s2_505" cat="SBAR"><edge idref="s2_500" label="--"/><edge idref="s2_504" label="--"/></nt>
<nt id="s2_506" cat="NP"><edge idref="s2_6" label="--"/></nt>
<nt id="s2_507" cat="NP"><edge idref="s2_8" label="--"/><edge idref="s2_9" label="--"/></nt>
<nt id="s2_508" cat="NP"><edge idref="s2_11" label="--"/><edge idref="s2_12" label="--"/><edge idref="s2_13" label="--"/></nt>
<nt id="s2_509" cat="NP"><edge idref="s2_15" label="--"/><edge idref="s2_16" label="--"/></nt>
<nt id="s2_510" cat="PP"><edge idref="s2_14" label="--"/><edge idref="s2_509" label="--"/></nt>
<nt id="s2_511" cat="WHNP"><edge idref="s2_17" label="--"/></nt>
<nt id="s2_512" cat="NP"><edge idref="s2_18" label="--"/><edge idref="s2_19" label="--"/></nt>
<nt id="s2_513" cat="NP"><edge idref="s2_22" label="--"/></nt>
<nt id="s2_514" cat="VP"><edge idref="s2_21" label="--"/><edge idref="s2_513" label="--"/></nt>
<nt id="s2_515" cat="VP"><edge idref="s2_20" label="--"/><edge idref="s2_514" label="--"/></nt>
<nt id="s2_516" cat="S"><edge idref="s2_512" label="--"/><edge idref="s2_515" label="--"/></nt>
<nt id="s2_517" cat="SBAR"><edge idref="s2_511" label="--"/><edge idref="s2_516" label="--"/></nt>
<nt id="s2_518" cat="NP"><edge idref="s2_508" label="--"/><edge idref="s2_510" label="--"/><edge idref="s2_517" label="--"/></nt>
<nt id="s2_519" cat="PP"><edge idref="s2_10" label="--"/><edge idref="s2_518" label="--"/></nt>
<nt id="s2_520" cat="VP"><edge idref="s2_7" label="--"/><edge idref="s2_507" label="--"/><edge idref="s2_519" label="--"/></nt>
<nt id="s2_521" cat="S"><edge idref="s2_505" label="--"/><edge idref="s2_5" label="--"/><edge idref="s2_506" label="--"/><edge idref="s2_520" label="--"/><edge idref="s2_23" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s3">
<graph root="s3_509">
<terminals>
<t id="s3_1" word="We" pos="PRP"/>
<t id="s3_2" word="missed" pos="VBD"/>
<t id="s3_3" word="the" pos="DT"/>
<t id="s3_4" word="last" pos="JJ"/>
<t id="s3_5" word="bus" pos="NN"/>
<t id="s3_6" word="because" pos="IN"/>
<t id="s3_7" word="our" pos="PRP$"/>
<t id="s3_8" word="flight" pos="NN"/>
<t id="s3_9" word="was" pos="VBD"/>
<t id="s3_10" word="two" pos="CD"/>
<t id="s3_11" word="hours" pos="NNS"/>
<t id="s3_12" word="late" pos="JJ"/>
<t id="s3_13" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s3_500" cat="NP"><edge idref="s3_1" label="--"/></nt>
<nt id="s3_501" cat="NP"><edge idref="s3_3" label="--"/><edge idref="s3_4" label="--"/><edge idref="s3_5" label="--"/></nt>
<nt id="s3_502" cat="NP"><edge idref="s3_7" label="--"/><edge idref="s3_8" label="--"/></nt>
<nt id="s3_503" cat="NP"><edge idref="s3_10" label="--"/><edge idref="s3_11" label="--"/></nt>
<nt id="s3_504" cat="ADJP"><edge idref="s3_503" label="--"/><edge idref="s3_12" label="--"/></nt>
<nt id="s3_505" cat="VP"><edge idref="s3_9" label="--"/><edge idref="s3_504" label="--"/></nt>
<nt id="s3_506" cat="S"><edge idref="s3_502" label="--"/><edge idref="s3_505" label="--"/></nt>
<nt id="s3_507" cat="SBAR"><edge idref="s3_6" label="--"/><edge idref="s3_506" label="--"/></nt>
<nt id="s3_508" cat="VP"><edge idref="s3_2" label="--"/><edge idref="s3_501" label="--"/><edge idref="s3_507" label="--"/></nt>
<nt id="s3_509" cat="S"><edge idref="s3_500" label="--"/><edge idref="s3_508" label="--"/><edge idref="s3_13" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s4">
<graph root="s4_511">
<terminals>
<t id="s4_1" word="Nobody" pos="NN"/>
<t id="s4_2" word="knows" pos="VBZ"/>
<t id="s4_3" word="exactly" pos="RB"/>
<t id="s4_4" word="how" pos="WRB"/>
<t id="s4_5" word="these" pos="DT"/>
<t id="s4_6" word="birds" pos="NNS"/>
<t id="s4_7" word="find" pos="VBP"/>
<t id="s4_8" word="their" pos="PRP$"/>
<t id="s4_9" word="way" pos="NN"/>
<t id="s4_10" word="at" pos="IN"/>
<t id="s4_11" word="night" pos="NN"/>
<t id="s4_12" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s4_500" cat="NP"><edge idref="s4_1" label="--"/></nt>
<nt id="s4_501" cat="ADVP"><edge idref="s4_3" label="--"/></nt>
<nt id="s4_502" cat="WHADVP"><edge idref="s4_4" label="--"/></nt>
<nt id="s4_503" cat="NP"><edge idref="s4_5" label="--"/><edge idref="s4_6" label="--"/></nt>
<nt id="s4_504" cat="NP"><edge idref="s4_8" label="--"/><edge idref="s4_9" label="--"/></nt>
<nt id="s4_505" cat="NP"><edge idref="s4_11" label="--"/></nt>
<nt id="s4_506" cat="PP"><edge idref="s4_10" label="--"/><edge idref="s4_505" label="--"/></nt>
<nt id="s4_507" cat="VP"><edge idref="s4_7" label="--"/><edge idref="s4_504" label="--"/><edge idref="s4_506" label="--"/></nt>
<nt id="s4_508" cat="S"><edge idref="s4_503" label="--"/><edge idref="s4_507" label="--"/></nt>
<nt id="s4_509" cat="SBAR"><edge idref="s4_502" label="--"/><edge idref="s4_508" label="--"/></nt>
<nt id="s4_510" cat="VP"><edge idref="s4_2" label="--"/><edge idref="s4_501" label="--"/><edge idref="s4_509" label="--"/></nt>
<nt id="s4_511" cat="S"><edge idref="s4_500" label="--"/><edge idref="s4_510" label="--"/><edge idref="s4_12" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s5">
<graph root="s5_505">
<terminals>
<t id="s5_1" word="I" pos="PRP"/>
<t id="s5_2" word="will" pos="MD"/>
<t id="s5_3" word="call" pos="VB"/>
<t id="s5_4" word="you" pos="PRP"/>
<t id="s5_5" word="tomorrow" pos="NN"/>
<t id="s5_6" word="evening" pos="NN"/>
<t id="s5_7" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s5_500" cat="NP"><edge idref="s5_1" label="--"/></nt>
<nt id="s5_501" cat="NP"><edge idref="s5_4" label="--"/></nt>
<nt id="s5_502" cat="NP"><edge idref="s5_5" label="--"/><edge idref="s5_6" label="--"/></nt>
<nt id="s5_503" cat="VP"><edge idref="s5_3" label="--"/><edge idref="s5_501" label="--"/><edge idref="s5_502" label="--"/></nt>
<nt id="s5_504" cat="VP"><edge idref="s5_2" label="--"/><edge idref="s5_503" label="--"/></nt>
<nt id="s5_505" cat="S"><edge idref="s5_500" label="--"/><edge idref="s5_504" label="--"/><edge idref="s5_7" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s6">
<graph root="s6_504">
<terminals>
<t id="s6_1" word="Season" pos="VB"/>
<t id="s6_2" word="the" pos="DT"/>
<t id="s6_3" word="fish" pos="NN"/>
<t id="s6_4" word="with" pos="IN"/>
<t id="s6_5" word="salt" pos="NN"/>
<t id="s6_6" word="and" pos="CC"/>
<t id="s6_7" word="lemon" pos="NN"/>
<t id="s6_8" word="juice" pos="NN"/>
<t id="s6_9" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s6_500" cat="NP"><edge idref="s6_2" label="--"/><edge idref="s6_3" label="--"/></nt>
<nt id="s6_501" cat="NP"><edge idref="s6_5" label="--"/><edge idref="s6_6" label="--"/><edge idref="s6_7" label="--"/><edge idref="s6_8" label="--"/></nt>
<nt id="s6_502" cat="PP"><edge idref="s6_4" label="--"/><edge idref="s6_501" label="--"/></nt>
<nt id="s6_503" cat="VP"><edge idref="s6_1" label="--"/><edge idref="s6_500" label="--"/><edge idref="s6_502" label="--"/></nt>
<nt id="s6_504" cat="S"><edge idref="s6_503" label="--"/><edge idref="s6_9" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s7">
<graph root="s7_508">
<terminals>
<t id="s7_1" word="The" pos="DT"/>
<t id="s7_2" word="city" pos="NN"/>
<t id="s7_3" word="council" pos="NN"/>
<t id="s7_4" word="approved" pos="VBD"/>
<t id="s7_5" word="the" pos="DT"/>
<t id="s7_6" word="construction" pos="NN"/>
<t id="s7_7" word="of" pos="IN"/>
<t id="s7_8" word="a" pos="DT"/>
<t id="s7_9" word="new" pos="JJ"/>
<t id="s7_10" word="bridge" pos="NN"/>
<t id="s7_11" word="on" pos="IN"/>
<t id="s7_12" word="Monday" pos="NNP"/>
<t id="s7_13" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s7_500" cat="NP"><edge idref="s7_1" label="--"/><edge idref="s7_2" label="--"/><edge idref="s7_3" label="--"/></nt>
<nt id="s7_501" cat="NP"><edge idref="s7_5" label="--"/><edge idref="s7_6" label="--"/></nt>
<nt id="s7_502" cat="NP"><edge idref="s7_8" label="--"/><edge idref="s7_9" label="--"/><edge idref="s7_10" label="--"/></nt>
<nt id="s7_503" cat="PP"><edge idref="s7_7" label="--"/><edge idref="s7_502" label="--"/></nt>
<nt id="s7_504" cat="NP"><edge idref="s7_501" label="--"/><edge idref="s7_503" label="--"/></nt>
<nt id="s7_505" cat="NP"><edge idref="s7_12" label="--"/></nt>
<nt id="s7_506" cat="PP"><edge idref="s7_11" label="--"/><edge idref="s7_505" label="--"/></nt>
<nt id="s7_507" cat="VP"><edge idref="s7_4" label="--"/><edge idref="s7_504" label="--"/><edge idref="s7_506" label="--"/></nt>
<nt id="s7_508" cat="S"><edge idref="s7_500" label="--"/><edge idref="s7_507" label="--"/><edge idref="s7_13" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s8">
<graph root="s8_510">
<terminals>
<t id="s8_1" word="My" pos="PRP$"/>
<t id="s8_2" word="sister" pos="NN"/>
<t id="s8_3" word="lives" pos="VBZ"/>
<t id="s8_4" word="in" pos="IN"/>
<t id="s8_5" word="Vienna" pos="NNP"/>
<t id="s8_6" word="," pos=","/>
<t id="s8_7" word="but" pos="CC"/>
<t id="s8_8" word="she" pos="PRP"/>
<t id="s8_9" word="visits" pos="VBZ"/>
<t id="s8_10" word="us" pos="PRP"/>
<t id="s8_11" word="very" pos="RB"/>
<t id="s8_12" word="often" pos="RB"/>
<t id="s8_13" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s8_500" cat="NP"><edge idref="s8_1" label="--"/><edge idref="s8_2" label="--"/></nt>
<nt id="s8_501" cat="NP"><edge idref="s8_5" label="--"/></nt>
<nt id="s8_502" cat="PP"><edge idref="s8_4" label="--"/><edge idref="s8_501" label="--"/></nt>
<nt id="s8_503" cat="VP"><edge idref="s8_3" label="--"/><edge idref="s8_502" label="--"/></nt>
<nt id="s8_504" cat="S"><edge idref="s8_500" label="--"/><edge idref="s8_503" label="--"/></nt>
<nt id="s8_505" cat="NP"><edge idref="s8_8" label="--"/></nt>
<nt id="s8_506" cat="NP"><edge idref="s8_10" label="--"/></nt>
<nt id="s8_507" cat="ADVP"><edge idref="s8_11" label="--"/><edge idref="s8_12" label="--"/></nt>
<nt id="s8_508" cat="VP"><edge idref="s8_9" label="--"/><edge idref="s8_506" label="--"/><edge idref="s8_507" label="--"/></nt>
<nt id="s8_509" cat="S"><edge idref="s8_505" label="--"/><edge idref="s8_508" label="--"/></nt>
<nt id="s8_510" cat="S"><edge idref="s8_504" label="--"/><edge idref="s8_6" label="--"/><edge idref="s8_7" label="--"/><edge idref="s8_509" label="--"/><edge idref="s8_13" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s9">
<graph root="s9_504">
<terminals>
<t id="s9_1" word="Who" pos="WP"/>
<t id="s9_2" word="scored" pos="VBD"/>
<t id="s9_3" word="the" pos="DT"/>
<t id="s9_4" word="first" pos="JJ"/>
<t id="s9_5" word="goal" pos="NN"/>
<t id="s9_6" word="?" pos="."/>
</terminals>
<nonterminals>
<nt id="s9_500" cat="WHNP"><edge idref="s9_1" label="--"/></nt>
<nt id="s9_501" cat="NP"><edge idref="s9_3" label="--"/><edge idref="s9_4" label="--"/><edge idref="s9_5" label="--"/></nt>
<nt id="s9_502" cat="VP"><edge idref="s9_2" label="--"/><edge idref="s9_501" label="--"/></nt>
<nt id="s9_503" cat="SQ"><edge idref="s9_502" label="--"/></nt>
<nt id="s9_504" cat="SBARQ"><edge idref="s9_500" label="--"/><edge idref="s9_503" label="--"/><edge idref="s9_6" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s10">
<graph root="s10_509">
<terminals>
<t id="s10_1" word="For" pos="IN"/>
<t id="s10_2" word="this" pos="DT"/>
<t id="s10_3" word="cake" pos="NN"/>
<t id="s10_4" word="you" pos="PRP"/>
<t id="s10_5" word="need" pos="VBP"/>
<t id="s10_6" word="flour" pos="NN"/>
<t id="s10_7" word="," pos=","/>
<t id="s10_8" word="sugar" pos="NN"/>
<t id="s10_9" word="," pos=","/>
<t id="s10_10" word="three" pos="CD"/>
<t id="s10_11" word="eggs" pos="NNS"/>
<t id="s10_12" word="and" pos="CC"/>
<t id="s10_13" word="a" pos="DT"/>
<t id="s10_14" word="little" pos="JJ"/>
<t id="s10_15" word="milk" pos="NN"/>
<t id="s10_16" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s10_500" cat="NP"><edge idref="s10_2" label="--"/><edge idref="s10_3" label="--"/></nt>
<nt id="s10_501" cat="PP"><edge idref="s10_1" label="--"/><edge idref="s10_500" label="--"/></nt>
<nt id="s10_502" cat="NP"><edge idref="s10_4" label="--"/></nt>
<nt id="s10_503" cat="NP"><edge idref="s10_6" label="--"/></nt>
<nt id="s10_504" cat="NP"><edge idref="s10_8" label="--"/></nt>
<nt id="s10_505" cat="NP"><edge idref="s10_10" label="--"/><edge idref="s10_11" label="--"/></nt>
<nt id="s10_506" cat="NP"><edge idref="s10_13" label="--"/><edge idref="s10_14" label="--"/><edge idref="s10_15" label="--"/></nt>
<nt id="s10_507" cat="NP"><edge idref="s10_503" label="--"/><edge idref="s10_7" label="--"/><edge idref="s10_504" label="--"/><edge idref="s10_9" label="--"/><edge idref="s10_505" label="--"/><edge idref="s10_12" label="--"/><edge idref="s10_506" label="--"/></nt>
<nt id="s10_508" cat="VP"><edge idref="s10_5" label="--"/><edge idref="s10_507" label="--"/></nt>
<nt id="s10_509" cat="S"><edge idref="s10_501" label="--"/><edge idref="s10_502" label="--"/><edge idref="s10_508" label="--"/><edge idref="s10_16" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s11">
<graph root="s11_506">
<terminals>
<t id="s11_1" word="Prices" pos="NNS"/>
<t id="s11_2" word="rose" pos="VBD"/>
<t id="s11_3" word="by" pos="IN"/>
<t id="s11_4" word="four" pos="CD"/>
<t id="s11_5" word="percent" pos="NN"/>
<t id="s11_6" word="in" pos="IN"/>
<t id="s11_7" word="March" pos="NNP"/>
<t id="s11_8" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s11_500" cat="NP"><edge idref="s11_1" label="--"/></nt>
<nt id="s11_501" cat="NP"><edge idref="s11_4" label="--"/><edge idref="s11_5" label="--"/></nt>
<nt id="s11_502" cat="PP"><edge idref="s11_3" label="--"/><edge idref="s11_501" label="--"/></nt>
<nt id="s11_503" cat="NP"><edge idref="s11_7" label="--"/></nt>
<nt id="s11_504" cat="PP"><edge idref="s11_6" label="--"/><edge idref="s11_503" label="--"/></nt>
<nt id="s11_505" cat="VP"><edge idref="s11_2" label="--"/><edge idref="s11_502" label="--"/><edge idref="s11_504" label="--"/></nt>
<nt id="s11_506" cat="S"><edge idref="s11_500" label="--"/><edge idref="s11_505" label="--"/><edge idref="s11_8" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s12">
<graph root="s12_508">
<terminals>
<t id="s12_1" word="The" pos="DT"/>
<t id="s12_2" word="samples" pos="NNS"/>
<t id="s12_3" word="were" pos="VBD"/>
<t id="s12_4" word="dried" pos="VBN"/>
<t id="s12_5" word="and" pos="CC"/>
<t id="s12_6" word="then" pos="RB"/>
<t id="s12_7" word="examined" pos="VBN"/>
<t id="s12_8" word="under" pos="IN"/>
<t id="s12_9" word="the" pos="DT"/>
<t id="s12_10" word="microscope" pos="NN"/>
<t id="s12_11" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s12_500" cat="NP"><edge idref="s12_1" label="--"/><edge idref="s12_2" label="--"/></nt>
<nt id="s12_501" cat="VP"><edge idref="s12_4" label="--"/></nt>
<nt id="s12_502" cat="ADVP"><edge idref="s12_6" label="--"/></nt>
<nt id="s12_503" cat="NP"><edge idref="s12_9" label="--"/><edge idref="s12_10" label="--"/></nt>
<nt id="s12_504" cat="PP"><edge idref="s12_8" label="--"/><edge idref="s12_503" label="--"/></nt>
<nt id="s12_505" cat="VP"><edge idref="s12_502" label="--"/><edge idref="s12_7" label="--"/><edge idref="s12_504" label="--"/></nt>
<nt id="s12_506" cat="VP"><edge idref="s12_501" label="--"/><edge idref="s12_5" label="--"/><edge idref="s12_505" label="--"/></nt>
<nt id="s12_507" cat="VP"><edge idref="s12_3" label="--"/><edge idref="s12_506" label="--"/></nt>
<nt id="s12_508" cat="S"><edge idref="s12_500" label="--"/><edge idref="s12_507" label="--"/><edge idref="s12_11" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s13">
<graph root="s13_511">
<terminals>
<t id="s13_1" word="The" pos="DT"/>
<t id="s13_2" word="light" pos="NN"/>
<t id="s13_3" word="of" pos="IN"/>
<t id="s13_4" word="this" pos="DT"/>
<t id="s13_5" word="star" pos="NN"/>
<t id="s13_6" word="takes" pos="VBZ"/>
<t id="s13_7" word="almost" pos="RB"/>
<t id="s13_8" word="600" pos="CD"/>
<t id="s13_9" word="years" pos="NNS"/>
<t id="s13_10" word="to" pos="TO"/>
<t id="s13_11" word="reach" pos="VB"/>
<t id="s13_12" word="the" pos="DT"/>
<t id="s13_13" word="Earth" pos="NNP"/>
<t id="s13_14" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s13_500" cat="NP"><edge idref="s13_1" label="--"/><edge idref="s13_2" label="--"/></nt>
<nt id="s13_501" cat="NP"><edge idref="s13_4" label="--"/><edge idref="s13_5" label="--"/></nt>
<nt id="s13_502" cat="PP"><edge idref="s13_3" label="--"/><edge idref="s13_501" label="--"/></nt>
<nt id="s13_503" cat="NP"><edge idref="s13_500" label="--"/><edge idref="s13_502" label="--"/></nt>
<nt id="s13_504" cat="QP"><edge idref="s13_7" label="--"/><edge idref="s13_8" label="--"/></nt>
<nt id="s13_505" cat="NP"><edge idref="s13_504" label="--"/><edge idref="s13_9" label="--"/></nt>
<nt id="s13_506" cat="NP"><edge idref="s13_12" label="--"/><edge idref="s13_13" label="--"/></nt>
<nt id="s13_507" cat="VP"><edge idref="s13_11" label="--"/><edge idref="s13_506" label="--"/></nt>
<nt id="s13_508" cat="VP"><edge idref="s13_10" label="--"/><edge idref="s13_507" label="--"/></nt>
<nt id="s13_509" cat="S"><edge idref="s13_508" label="--"/></nt>
<nt id="s13_510" cat="VP"><edge idref="s13_6" label="--"/><edge idref="s13_505" label="--"/><edge idref="s13_509" label="--"/></nt>
<nt id="s13_511" cat="S"><edge idref="s13_503" label="--"/><edge idref="s13_510" label="--"/><edge idref="s13_14" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s14">
<graph root="s14_506">
<terminals>
<t id="s14_1" word="Our" pos="PRP$"/>
<t id="s14_2" word="hotel" pos="NN"/>
<t id="s14_3" word="is" pos="VBZ"/>
<t id="s14_4" word="between" pos="IN"/>
<t id="s14_5" word="the" pos="DT"/>
<t id="s14_6" word="old" pos="JJ"/>
<t id="s14_7" word="town" pos="NN"/>
<t id="s14_8" word="and" pos="CC"/>
<t id="s14_9" word="the" pos="DT"/>
<t id="s14_10" word="river" pos="NN"/>
<t id="s14_11" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s14_500" cat="NP"><edge idref="s14_1" label="--"/><edge idref="s14_2" label="--"/></nt>
<nt id="s14_501" cat="NP"><edge idref="s14_5" label="--"/><edge idref="s14_6" label="--"/><edge idref="s14_7" label="--"/></nt>
<nt id="s14_502" cat="NP"><edge idref="s14_9" label="--"/><edge idref="s14_10" label="--"/></nt>
<nt id="s14_503" cat="NP"><edge idref="s14_501" label="--"/><edge idref="s14_8" label="--"/><edge idref="s14_502" label="--"/></nt>
<nt id="s14_504" cat="PP"><edge idref="s14_4" label="--"/><edge idref="s14_503" label="--"/></nt>
<nt id="s14_505" cat="VP"><edge idref="s14_3" label="--"/><edge idref="s14_504" label="--"/></nt>
<nt id="s14_506" cat="S"><edge idref="s14_500" label="--"/><edge idref="s14_505" label="--"/><edge idref="s14_11" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s15">
<graph root="s15_509">
<terminals>
<t id="s15_1" word="The" pos="DT"/>
<t id="s15_2" word="results" pos="NNS"/>
<t id="s15_3" word="of" pos="IN"/>
<t id="s15_4" word="the" pos="DT"/>
<t id="s15_5" word="second" pos="JJ"/>
<t id="s15_6" word="experiment" pos="NN"/>
<t id="s15_7" word="were" pos="VBD"/>
<t id="s15_8" word="much" pos="RB"/>
<t id="s15_9" word="better" pos="JJR"/>
<t id="s15_10" word="than" pos="IN"/>
<t id="s15_11" word="expected" pos="VBN"/>
<t id="s15_12" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s15_500" cat="NP"><edge idref="s15_1" label="--"/><edge idref="s15_2" label="--"/></nt>
<nt id="s15_501" cat="NP"><edge idref="s15_4" label="--"/><edge idref="s15_5" label="--"/><edge idref="s15_6" label="--"/></nt>
<nt id="s15_502" cat="PP"><edge idref="s15_3" label="--"/><edge idref="s15_501" label="--"/></nt>
<nt id="s15_503" cat="NP"><edge idref="s15_500" label="--"/><edge idref="s15_502" label="--"/></nt>
<nt id="s15_504" cat="ADJP"><edge idref="s15_8" label="--"/><edge idref="s15_9" label="--"/></nt>
<nt id="s15_505" cat="VP"><edge idref="s15_11" label="--"/></nt>
<nt id="s15_506" cat="PP"><edge idref="s15_10" label="--"/><edge idref="s15_505" label="--"/></nt>
<nt id="s15_507" cat="ADJP"><edge idref="s15_504" label="--"/><edge idref="s15_506" label="--"/></nt>
<nt id="s15_508" cat="VP"><edge idref="s15_7" label="--"/><edge idref="s15_507" label="--"/></nt>
<nt id="s15_509" cat="S"><edge idref="s15_503" label="--"/><edge idref="s15_508" label="--"/><edge idref="s15_12" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s16">
<graph root="s16_508">
<terminals>
<t id="s16_1" word="This" pos="DT"/>
<t id="s16_2" word="contract" pos="NN"/>
<t id="s16_3" word="can" pos="MD"/>
<t id="s16_4" word="be" pos="VB"/>
<t id="s16_5" word="terminated" pos="VBN"/>
<t id="s16_6" word="by" pos="IN"/>
<t id="s16_7" word="either" pos="DT"/>
<t id="s16_8" word="party" pos="NN"/>
<t id="s16_9" word="in" pos="IN"/>
<t id="s16_10" word="writing" pos="NN"/>
<t id="s16_11" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s16_500" cat="NP"><edge idref="s16_1" label="--"/><edge idref="s16_2" label="--"/></nt>
<nt id="s16_501" cat="NP"><edge idref="s16_7" label="--"/><edge idref="s16_8" label="--"/></nt>
<nt id="s16_502" cat="PP"><edge idref="s16_6" label="--"/><edge idref="s16_501" label="--"/></nt>
<nt id="s16_503" cat="NP"><edge idref="s16_10" label="--"/></nt>
<nt id="s16_504" cat="PP"><edge idref="s16_9" label="--"/><edge idref="s16_503" label="--"/></nt>
<nt id="s16_505" cat="VP"><edge idref="s16_5" label="--"/><edge idref="s16_502" label="--"/><edge idref="s16_504" label="--"/></nt>
<nt id="s16_506" cat="VP"><edge idref="s16_4" label="--"/><edge idref="s16_505" label="--"/></nt>
<nt id="s16_507" cat="VP"><edge idref="s16_3" label="--"/><edge idref="s16_506" label="--"/></nt>
<nt id="s16_508" cat="S"><edge idref="s16_500" label="--"/><edge idref="s16_507" label="--"/><edge idref="s16_11" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s17">
<graph root="s17_504">
<terminals>
<t id="s17_1" word="The" pos="DT"/>
<t id="s17_2" word="talks" pos="NNS"/>
<t id="s17_3" word="came" pos="VBD"/>
<t id="s17_4" word="to" pos="TO"/>
<t id="s17_5" word="nothing" pos="NN"/>
<t id="s17_6" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s17_500" cat="NP"><edge idref="s17_1" label="--"/><edge idref="s17_2" label="--"/></nt>
<nt id="s17_501" cat="NP"><edge idref="s17_5" label="--"/></nt>
<nt id="s17_502" cat="PP"><edge idref="s17_4" label="--"/><edge idref="s17_501" label="--"/></nt>
<nt id="s17_503" cat="VP"><edge idref="s17_3" label="--"/><edge idref="s17_502" label="--"/></nt>
<nt id="s17_504" cat="S"><edge idref="s17_500" label="--"/><edge idref="s17_503" label="--"/><edge idref="s17_6" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s18">
<graph root="s18_508">
<terminals>
<t id="s18_1" word="My" pos="PRP$"/>
<t id="s18_2" word="grandmother" pos="NN"/>
<t id="s18_3" word="never" pos="RB"/>
<t id="s18_4" word="wrote" pos="VBD"/>
<t id="s18_5" word="down" pos="RP"/>
<t id="s18_6" word="the" pos="DT"/>
<t id="s18_7" word="recipe" pos="NN"/>
<t id="s18_8" word="for" pos="IN"/>
<t id="s18_9" word="her" pos="PRP$"/>
<t id="s18_10" word="apple" pos="NN"/>
<t id="s18_11" word="cake" pos="NN"/>
<t id="s18_12" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s18_500" cat="NP"><edge idref="s18_1" label="--"/><edge idref="s18_2" label="--"/></nt>
<nt id="s18_501" cat="ADVP"><edge idref="s18_3" label="--"/></nt>
<nt id="s18_502" cat="PRT"><edge idref="s18_5" label="--"/></nt>
<nt id="s18_503" cat="NP"><edge idref="s18_6" label="--"/><edge idref="s18_7" label="--"/></nt>
<nt id="s18_504" cat="NP"><edge idref="s18_9" label="--"/><edge idref="s18_10" label="--"/><edge idref="s18_11" label="--"/></nt>
<nt id="s18_505" cat="PP"><edge idref="s18_8" label="--"/><edge idref="s18_504" label="--"/></nt>
<nt id="s18_506" cat="NP"><edge idref="s18_503" label="--"/><edge idref="s18_505" label="--"/></nt>
<nt id="s18_507" cat="VP"><edge idref="s18_4" label="--"/><edge idref="s18_502" label="--"/><edge idref="s18_506" label="--"/></nt>
<nt id="s18_508" cat="S"><edge idref="s18_500" label="--"/><edge idref="s18_501" label="--"/><edge idref="s18_507" label="--"/><edge idref="s18_12" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s19">
<graph root="s19_507">
<terminals>
<t id="s19_1" word="After" pos="IN"/>
<t id="s19_2" word="the" pos="DT"/>
<t id="s19_3" word="election" pos="NN"/>
<t id="s19_4" word="," pos=","/>
<t id="s19_5" word="the" pos="DT"/>
<t id="s19_6" word="two" pos="CD"/>
<t id="s19_7" word="parties" pos="NNS"/>
<t id="s19_8" word="have" pos="VBP"/>
<t id="s19_9" word="agreed" pos="VBN"/>
<t id="s19_10" word="on" pos="IN"/>
<t id="s19_11" word="a" pos="DT"/>
<t id="s19_12" word="new" pos="JJ"/>
<t id="s19_13" word="budget" pos="NN"/>
<t id="s19_14" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s19_500" cat="NP"><edge idref="s19_2" label="--"/><edge idref="s19_3" label="--"/></nt>
<nt id="s19_501" cat="PP"><edge idref="s19_1" label="--"/><edge idref="s19_500" label="--"/></nt>
<nt id="s19_502" cat="NP"><edge idref="s19_5" label="--"/><edge idref="s19_6" label="--"/><edge idref="s19_7" label="--"/></nt>
<nt id="s19_503" cat="NP"><edge idref="s19_11" label="--"/><edge idref="s19_12" label="--"/><edge idref="s19_13" label="--"/></nt>
<nt id="s19_504" cat="PP"><edge idref="s19_10" label="--"/><edge idref="s19_503" label="--"/></nt>
<nt id="s19_505" cat="VP"><edge idref="s19_9" label="--"/><edge idref="s19_504" label="--"/></nt>
<nt id="s19_506" cat="VP"><edge idref="s19_8" label="--"/><edge idref="s19_505" label="--"/></nt>
<nt id="s19_507" cat="S"><edge idref="s19_501" label="--"/><edge idref="s19_4" label="--"/><edge idref="s19_502" label="--"/><edge idref="s19_506" label="--"/><edge idref="s19_14" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s20">
<graph root="s20_516">
<terminals>
<t id="s20_1" word="The" pos="DT"/>
<t id="s20_2" word="company" pos="NN"/>
<t id="s20_3" word="," pos=","/>
<t id="s20_4" word="which" pos="WDT"/>
<t id="s20_5" word="employs" pos="VBZ"/>
<t id="s20_6" word="800" pos="CD"/>
<t id="s20_7" word="people" pos="NNS"/>
<t id="s20_8" word="in" pos="IN"/>
<t id="s20_9" word="Bremen" pos="NNP"/>
<t id="s20_10" word="," pos=","/>
<t id="s20_11" word="wants" pos="VBZ"/>
<t id="s20_12" word="to" pos="TO"/>
<t id="s20_13" word="open" pos="VB"/>
<t id="s20_14" word="a" pos="DT"/>
<t id="s20_15" word="second" pos="JJ"/>
<t id="s20_16" word="factory" pos="NN"/>
<t id="s20_17" word="in" pos="IN"/>
<t id="s20_18" word="Poland" pos="NNP"/>
<t id="s20_19" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s20_500" cat="NP"><edge idref="s20_1" label="--"/><edge idref="s20_2" label="--"/></nt>
<nt id="s20_501" cat="WHNP"><edge idref="s20_4" label="--"/></nt>
<nt id="s20_502" cat="NP"><edge idref="s20_6" label="--"/><edge idref="s20_7" label="--"/></nt>
<nt id="s20_503" cat="NP"><edge idref="s20_9" label="--"/></nt>
<nt id="s20_504" cat="PP"><edge idref="s20_8" label="--"/><edge idref="s20_503" label="--"/></nt>
<nt id="s20_505" cat="VP"><edge idref="s20_5" label="--"/><edge idref="s20_502" label="--"/><edge idref="s20_504" label="--"/></nt>
<nt id="s20_506" cat="S"><edge idref="s20_505" label="--"/></nt>
<nt id="s20_507" cat="SBAR"><edge idref="s20_501" label="--"/><edge idref="s20_506" label="--"/></nt>
<nt id="s20_508" cat="NP"><edge idref="s20_500" label="--"/><edge idref="s20_3" label="--"/><edge idref="s20_507" label="--"/><edge idref="s20_10" label="--"/></nt>
<nt id="s20_509" cat="NP"><edge idref="s20_14" label="--"/><edge idref="s20_15" label="--"/><edge idref="s20_16" label="--"/></nt>
<nt id="s20_510" cat="NP"><edge idref="s20_18" label="--"/></nt>
<nt id="s20_511" cat="PP"><edge idref="s20_17" label="--"/><edge idref="s20_510" label="--"/></nt>
<nt id="s20_512" cat="VP"><edge idref="s20_13" label="--"/><edge idref="s20_509" label="--"/><edge idref="s20_511" label="--"/></nt>
<nt id="s20_513" cat="VP"><edge idref="s20_12" label="--"/><edge idref="s20_512" label="--"/></nt>
<nt id="s20_514" cat="S"><edge idref="s20_513" label="--"/></nt>
<nt id="s20_515" cat="VP"><edge idref="s20_11" label="--"/><edge idref="s20_514" label="--"/></nt>
<nt id="s20_516" cat="S"><edge idref="s20_508" label="--"/><edge idref="s20_515" label="--"/><edge idref="s20_19" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s21">
<graph root="s21_504">
<terminals>
<t id="s21_1" word="Preheat" pos="VB"/>
<t id="s21_2" word="the" pos="DT"/>
<t id="s21_3" word="oven" pos="NN"/>
<t id="s21_4" word="to" pos="TO"/>
<t id="s21_5" word="180" pos="CD"/>
<t id="s21_6" word="degrees" pos="NNS"/>
<t id="s21_7" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s21_500" cat="NP"><edge idref="s21_2" label="--"/><edge idref="s21_3" label="--"/></nt>
<nt id="s21_501" cat="NP"><edge idref="s21_5" label="--"/><edge idref="s21_6" label="--"/></nt>
<nt id="s21_502" cat="PP"><edge idref="s21_4" label="--"/><edge idref="s21_501" label="--"/></nt>
<nt id="s21_503" cat="VP"><edge idref="s21_1" label="--"/><edge idref="s21_500" label="--"/><edge idref="s21_502" label="--"/></nt>
<nt id="s21_504" cat="S"><edge idref="s21_503" label="--"/><edge idref="s21_7" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s22">
<graph root="s22_506">
<terminals>
<t id="s22_1" word="Who" pos="WP"/>
<t id="s22_2" word="is" pos="VBZ"/>
<t id="s22_3" word="liable" pos="JJ"/>
<t id="s22_4" word="for" pos="IN"/>
<t id="s22_5" word="the" pos="DT"/>
<t id="s22_6" word="damage" pos="NN"/>
<t id="s22_7" word="?" pos="."/>
</terminals>
<nonterminals>
<nt id="s22_500" cat="WHNP"><edge idref="s22_1" label="--"/></nt>
<nt id="s22_501" cat="NP"><edge idref="s22_5" label="--"/><edge idref="s22_6" label="--"/></nt>
<nt id="s22_502" cat="PP"><edge idref="s22_4" label="--"/><edge idref="s22_501" label="--"/></nt>
<nt id="s22_503" cat="ADJP"><edge idref="s22_3" label="--"/><edge idref="s22_502" label="--"/></nt>
<nt id="s22_504" cat="VP"><edge idref="s22_2" label="--"/><edge idref="s22_503" label="--"/></nt>
<nt id="s22_505" cat="SQ"><edge idref="s22_504" label="--"/></nt>
<nt id="s22_506" cat="SBARQ"><edge idref="s22_500" label="--"/><edge idref="s22_505" label="--"/><edge idref="s22_7" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s23">
<graph root="s23_506">
<terminals>
<t id="s23_1" word="The" pos="DT"/>
<t id="s23_2" word="cause" pos="NN"/>
<t id="s23_3" word="of" pos="IN"/>
<t id="s23_4" word="the" pos="DT"/>
<t id="s23_5" word="disease" pos="NN"/>
<t id="s23_6" word="remains" pos="VBZ"/>
<t id="s23_7" word="a" pos="DT"/>
<t id="s23_8" word="mystery" pos="NN"/>
<t id="s23_9" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s23_500" cat="NP"><edge idref="s23_1" label="--"/><edge idref="s23_2" label="--"/></nt>
<nt id="s23_501" cat="NP"><edge idref="s23_4" label="--"/><edge idref="s23_5" label="--"/></nt>
<nt id="s23_502" cat="PP"><edge idref="s23_3" label="--"/><edge idref="s23_501" label="--"/></nt>
<nt id="s23_503" cat="NP"><edge idref="s23_500" label="--"/><edge idref="s23_502" label="--"/></nt>
<nt id="s23_504" cat="NP"><edge idref="s23_7" label="--"/><edge idref="s23_8" label="--"/></nt>
<nt id="s23_505" cat="VP"><edge idref="s23_6" label="--"/><edge idref="s23_504" label="--"/></nt>
<nt id="s23_506" cat="S"><edge idref="s23_503" label="--"/><edge idref="s23_505" label="--"/><edge idref="s23_9" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s24">
<graph root="s24_514">
<terminals>
<t id="s24_1" word="The" pos="DT"/>
<t id="s24_2" word="police" pos="NNS"/>
<t id="s24_3" word="have" pos="VBP"/>
<t id="s24_4" word="found" pos="VBN"/>
<t id="s24_5" word="the" pos="DT"/>
<t id="s24_6" word="painting" pos="NN"/>
<t id="s24_7" word="that" pos="WDT"/>
<t id="s24_8" word="was" pos="VBD"/>
<t id="s24_9" word="stolen" pos="VBN"/>
<t id="s24_10" word="from" pos="IN"/>
<t id="s24_11" word="the" pos="DT"/>
<t id="s24_12" word="museum" pos="NN"/>
<t id="s24_13" word="in" pos="IN"/>
<t id="s24_14" word="May" pos="NNP"/>
<t id="s24_15" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s24_500" cat="NP"><edge idref="s24_1" label="--"/><edge idref="s24_2" label="--"/></nt>
<nt id="s24_501" cat="NP"><edge idref="s24_5" label="--"/><edge idref="s24_6" label="--"/></nt>
<nt id="s24_502" cat="WHNP"><edge idref="s24_7" label="--"/></nt>
<nt id="s24_503" cat="NP"><edge idref="s24_11" label="--"/><edge idref="s24_12" label="--"/></nt>
<nt id="s24_504" cat="PP"><edge idref="s24_10" label="--"/><edge idref="s24_503" label="--"/></nt>
<nt id="s24_505" cat="NP"><edge idref="s24_14" label="--"/></nt>
<nt id="s24_506" cat="PP"><edge idref="s24_13" label="--"/><edge idref="s24_505" label="--"/></nt>
<nt id="s24_507" cat="VP"><edge idref="s24_9" label="--"/><edge idref="s24_504" label="--"/><edge idref="s24_506" label="--"/></nt>
<nt id="s24_508" cat="VP"><edge idref="s24_8" label="--"/><edge idref="s24_507" label="--"/></nt>
<nt id="s24_509" cat="S"><edge idref="s24_508" label="--"/></nt>
<nt id="s24_510" cat="SBAR"><edge idref="s24_502" label="--"/><edge idref="s24_509" label="--"/></nt>
<nt id="s24_511" cat="NP"><edge idref="s24_501" label="--"/><edge idref="s24_510" label="--"/></nt>
<nt id="s24_512" cat="VP"><edge idref="s24_4" label="--"/><edge idref="s24_511" label="--"/></nt>
<nt id="s24_513" cat="VP"><edge idref="s24_3" label="--"/><edge idref="s24_512" label="--"/></nt>
<nt id="s24_514" cat="S"><edge idref="s24_500" label="--"/><edge idref="s24_513" label="--"/><edge idref="s24_15" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s25">
<graph root="s25_515">
<terminals>
<t id="s25_1" word="The" pos="DT"/>
<t id="s25_2" word="players" pos="NNS"/>
<t id="s25_3" word="were" pos="VBD"/>
<t id="s25_4" word="tired" pos="JJ"/>
<t id="s25_5" word="and" pos="CC"/>
<t id="s25_6" word="disappointed" pos="JJ"/>
<t id="s25_7" word="," pos=","/>
<t id="s25_8" word="but" pos="CC"/>
<t id="s25_9" word="the" pos="DT"/>
<t id="s25_10" word="fans" pos="NNS"/>
<t id="s25_11" word="sang" pos="VBD"/>
<t id="s25_12" word="until" pos="IN"/>
<t id="s25_13" word="the" pos="DT"/>
<t id="s25_14" word="lights" pos="NNS"/>
<t id="s25_15" word="in" pos="IN"/>
<t id="s25_16" word="the" pos="DT"/>
<t id="s25_17" word="stadium" pos="NN"/>
<t id="s25_18" word="went" pos="VBD"/>
<t id="s25_19" word="out" pos="RP"/>
<t id="s25_20" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s25_500" cat="NP"><edge idref="s25_1" label="--"/><edge idref="s25_2" label="--"/></nt>
<nt id="s25_501" cat="ADJP"><edge idref="s25_4" label="--"/><edge idref="s25_5" label="--"/><edge idref="s25_6" label="--"/></nt>
<nt id="s25_502" cat="VP"><edge idref="s25_3" label="--"/><edge idref="s25_501" label="--"/></nt>
<nt id="s25_503" cat="S"><edge idref="s25_500" label="--"/><edge idref="s25_502" label="--"/></nt>
<nt id="s25_504" cat="NP"><edge idref="s25_9" label="--"/><edge idref="s25_10" label="--"/></nt>
<nt id="s25_505" cat="NP"><edge idref="s25_13" label="--"/><edge idref="s25_14" label="--"/></nt>
<nt id="s25_506" cat="NP"><edge idref="s25_16" label="--"/><edge idref="s25_17" label="--"/></nt>
<nt id="s25_507" cat="PP"><edge idref="s25_15" label="--"/><edge idref="s25_506" label="--"/></nt>
<nt id="s25_508" cat="NP"><edge idref="s25_505" label="--"/><edge idref="s25_507" label="--"/></nt>
<nt id="s25_509" cat="PRT"><edge idref="s25_19" label="--"/></nt>
<nt id="s25_510" cat="VP"><edge idref="s25_18" label="--"/><edge idref="s25_509" label="--"/></nt>
<nt id="s25_511" cat="S"><edge idref="s25_508" label="--"/><edge idref="s25_510" label="--"/></nt>
<nt id="s25_512" cat="SBAR"><edge idref="s25_12" label="--"/><edge idref="s25_511" label="--"/></nt>
<nt id="s25_513" cat="VP"><edge idref="s25_11" label="--"/><edge idref="s25_512" label="--"/></nt>
<nt id="s25_514" cat="S"><edge idref="s25_504" label="--"/><edge idref="s25_513" label="--"/></nt>
<nt id="s25_515" cat="S"><edge idref="s25_503" label="--"/><edge idref="s25_7" label="--"/><edge idref="s25_8" label="--"/><edge idref="s25_514" label="--"/><edge idref="s25_20" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s26">
<graph root="s26_509">
<terminals>
<t id="s26_1" word="The" pos="DT"/>
<t id="s26_2" word="train" pos="NN"/>
<t id="s26_3" word="to" pos="TO"/>
<t id="s26_4" word="Munich" pos="NNP"/>
<t id="s26_5" word="leaves" pos="VBZ"/>
<t id="s26_6" word="at" pos="IN"/>
<t id="s26_7" word="nine" pos="CD"/>
<t id="s26_8" word="o'clock" pos="RB"/>
<t id="s26_9" word="from" pos="IN"/>
<t id="s26_10" word="platform" pos="NN"/>
<t id="s26_11" word="12" pos="CD"/>
<t id="s26_12" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s26_500" cat="NP"><edge idref="s26_1" label="--"/><edge idref="s26_2" label="--"/></nt>
<nt id="s26_501" cat="NP"><edge idref="s26_4" label="--"/></nt>
<nt id="s26_502" cat="PP"><edge idref="s26_3" label="--"/><edge idref="s26_501" label="--"/></nt>
<nt id="s26_503" cat="NP"><edge idref="s26_500" label="--"/><edge idref="s26_502" label="--"/></nt>
<nt id="s26_504" cat="NP"><edge idref="s26_7" label="--"/><edge idref="s26_8" label="--"/></nt>
<nt id="s26_505" cat="PP"><edge idref="s26_6" label="--"/><edge idref="s26_504" label="--"/></nt>
<nt id="s26_506" cat="NP"><edge idref="s26_10" label="--"/><edge idref="s26_11" label="--"/></nt>
<nt id="s26_507" cat="PP"><edge idref="s26_9" label="--"/><edge idref="s26_506" label="--"/></nt>
<nt id="s26_508" cat="VP"><edge idref="s26_5" label="--"/><edge idref="s26_505" label="--"/><edge idref="s26_507" label="--"/></nt>
<nt id="s26_509" cat="S"><edge idref="s26_503" label="--"/><edge idref="s26_508" label="--"/><edge idref="s26_12" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s27">
<graph root="s27_507">
<terminals>
<t id="s27_1" word="What" pos="WDT"/>
<t id="s27_2" word="time" pos="NN"/>
<t id="s27_3" word="do" pos="VBP"/>
<t id="s27_4" word="you" pos="PRP"/>
<t id="s27_5" word="get" pos="VB"/>
<t id="s27_6" word="up" pos="RP"/>
<t id="s27_7" word="on" pos="IN"/>
<t id="s27_8" word="Sunday" pos="NNP"/>
<t id="s27_9" word="?" pos="."/>
</terminals>
<nonterminals>
<nt id="s27_500" cat="WHNP"><edge idref="s27_1" label="--"/><edge idref="s27_2" label="--"/></nt>
<nt id="s27_501" cat="NP"><edge idref="s27_4" label="--"/></nt>
<nt id="s27_502" cat="PRT"><edge idref="s27_6" label="--"/></nt>
<nt id="s27_503" cat="NP"><edge idref="s27_8" label="--"/></nt>
<nt id="s27_504" cat="PP"><edge idref="s27_7" label="--"/><edge idref="s27_503" label="--"/></nt>
<nt id="s27_505" cat="VP"><edge idref="s27_5" label="--"/><edge idref="s27_502" label="--"/><edge idref="s27_504" label="--"/></nt>
<nt id="s27_506" cat="SQ"><edge idref="s27_3" label="--"/><edge idref="s27_501" label="--"/><edge idref="s27_505" label="--"/></nt>
<nt id="s27_507" cat="SBARQ"><edge idref="s27_500" label="--"/><edge idref="s27_506" label="--"/><edge idref="s27_9" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s28">
<graph root="s28_508">
<terminals>
<t id="s28_1" word="Where" pos="WRB"/>
<t id="s28_2" word="can" pos="MD"/>
<t id="s28_3" word="I" pos="PRP"/>
<t id="s28_4" word="buy" pos="VB"/>
<t id="s28_5" word="a" pos="DT"/>
<t id="s28_6" word="ticket" pos="NN"/>
<t id="s28_7" word="for" pos="IN"/>
<t id="s28_8" word="the" pos="DT"/>
<t id="s28_9" word="ferry" pos="NN"/>
<t id="s28_10" word="?" pos="."/>
</terminals>
<nonterminals>
<nt id="s28_500" cat="WHADVP"><edge idref="s28_1" label="--"/></nt>
<nt id="s28_501" cat="NP"><edge idref="s28_3" label="--"/></nt>
<nt id="s28_502" cat="NP"><edge idref="s28_5" label="--"/><edge idref="s28_6" label="--"/></nt>
<nt id="s28_503" cat="NP"><edge idref="s28_8" label="--"/><edge idref="s28_9" label="--"/></nt>
<nt id="s28_504" cat="PP"><edge idref="s28_7" label="--"/><edge idref="s28_503" label="--"/></nt>
<nt id="s28_505" cat="NP"><edge idref="s28_502" label="--"/><edge idref="s28_504" label="--"/></nt>
<nt id="s28_506" cat="VP"><edge idref="s28_4" label="--"/><edge idref="s28_505" label="--"/></nt>
<nt id="s28_507" cat="SQ"><edge idref="s28_2" label="--"/><edge idref="s28_501" label="--"/><edge idref="s28_506" label="--"/></nt>
<nt id="s28_508" cat="SBARQ"><edge idref="s28_500" label="--"/><edge idref="s28_507" label="--"/><edge idref="s28_10" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s29">
<graph root="s29_515">
<terminals>
<t id="s29_1" word="Lena" pos="NNP"/>
<t id="s29_2" word="Hartwig" pos="NNP"/>
<t id="s29_3" word="," pos=","/>
<t id="s29_4" word="who" pos="WP"/>
<t id="s29_5" word="is" pos="VBZ"/>
<t id="s29_6" word="only" pos="RB"/>
<t id="s29_7" word="19" pos="CD"/>
<t id="s29_8" word="years" pos="NNS"/>
<t id="s29_9" word="old" pos="JJ"/>
<t id="s29_10" word="," pos=","/>
<t id="s29_11" word="set" pos="VBD"/>
<t id="s29_12" word="a" pos="DT"/>
<t id="s29_13" word="new" pos="JJ"/>
<t id="s29_14" word="world" pos="NN"/>
<t id="s29_15" word="record" pos="NN"/>
<t id="s29_16" word="in" pos="IN"/>
<t id="s29_17" word="Oslo" pos="NNP"/>
<t id="s29_18" word="on" pos="IN"/>
<t id="s29_19" word="Sunday" pos="NNP"/>
<t id="s29_20" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s29_500" cat="NP"><edge idref="s29_1" label="--"/><edge idref="s29_2" label="--"/></nt>
<nt id="s29_501" cat="WHNP"><edge idref="s29_4" label="--"/></nt>
<nt id="s29_502" cat="ADVP"><edge idref="s29_6" label="--"/></nt>
<nt id="s29_503" cat="NP"><edge idref="s29_7" label="--"/><edge idref="s29_8" label="--"/></nt>
<nt id="s29_504" cat="ADJP"><edge idref="s29_502" label="--"/><edge idref="s29_503" label="--"/><edge idref="s29_9" label="--"/></nt>
<nt id="s29_505" cat="VP"><edge idref="s29_5" label="--"/><edge idref="s29_504" label="--"/></nt>
<nt id="s29_506" cat="S"><edge idref="s29_505" label="--"/></nt>
<nt id="s29_507" cat="SBAR"><edge idref="s29_501" label="--"/><edge idref="s29_506" label="--"/></nt>
<nt id="s29_508" cat="NP"><edge idref="s29_500" label="--"/><edge idref="s29_3" label="--"/><edge idref="s29_507" label="--"/><edge idref="s29_10" label="--"/></nt>
<nt id="s29_509" cat="NP"><edge idref="s29_12" label="--"/><edge idref="s29_13" label="--"/><edge idref="s29_14" label="--"/><edge idref="s29_15" label="--"/></nt>
<nt id="s29_510" cat="NP"><edge idref="s29_17" label="--"/></nt>
<nt id="s29_511" cat="PP"><edge idref="s29_16" label="--"/><edge idref="s29_510" label="--"/></nt>
<nt id="s29_512" cat="NP"><edge idref="s29_19" label="--"/></nt>
<nt id="s29_513" cat="PP"><edge idref="s29_18" label="--"/><edge idref="s29_512" label="--"/></nt>
<nt id="s29_514" cat="VP"><edge idref="s29_11" label="--"/><edge idref="s29_509" label="--"/><edge idref="s29_511" label="--"/><edge idref="s29_513" label="--"/></nt>
<nt id="s29_515" cat="S"><edge idref="s29_508" label="--"/><edge idref="s29_514" label="--"/><edge idref="s29_20" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s30">
<graph root="s30_506">
<terminals>
<t id="s30_1" word="The" pos="DT"/>
<t id="s30_2" word="visitors" pos="NNS"/>
<t id="s30_3" word="never" pos="RB"/>
<t id="s30_4" word="stood" pos="VBD"/>
<t id="s30_5" word="a" pos="DT"/>
<t id="s30_6" word="chance" pos="NN"/>
<t id="s30_7" word="in" pos="IN"/>
<t id="s30_8" word="the" pos="DT"/>
<t id="s30_9" word="second" pos="JJ"/>
<t id="s30_10" word="half" pos="NN"/>
<t id="s30_11" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s30_500" cat="NP"><edge idref="s30_1" label="--"/><edge idref="s30_2" label="--"/></nt>
<nt id="s30_501" cat="ADVP"><edge idref="s30_3" label="--"/></nt>
<nt id="s30_502" cat="NP"><edge idref="s30_5" label="--"/><edge idref="s30_6" label="--"/></nt>
<nt id="s30_503" cat="NP"><edge idref="s30_8" label="--"/><edge idref="s30_9" label="--"/><edge idref="s30_10" label="--"/></nt>
<nt id="s30_504" cat="PP"><edge idref="s30_7" label="--"/><edge idref="s30_503" label="--"/></nt>
<nt id="s30_505" cat="VP"><edge idref="s30_4" label="--"/><edge idref="s30_502" label="--"/><edge idref="s30_504" label="--"/></nt>
<nt id="s30_506" cat="S"><edge idref="s30_500" label="--"/><edge idref="s30_501" label="--"/><edge idref="s30_505" label="--"/><edge idref="s30_11" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s31">
<graph root="s31_511">
<terminals>
<t id="s31_1" word="When" pos="WRB"/>
<t id="s31_2" word="the" pos="DT"/>
<t id="s31_3" word="water" pos="NN"/>
<t id="s31_4" word="boils" pos="VBZ"/>
<t id="s31_5" word="," pos=","/>
<t id="s31_6" word="add" pos="VB"/>
<t id="s31_7" word="the" pos="DT"/>
<t id="s31_8" word="rice" pos="NN"/>
<t id="s31_9" word="and" pos="CC"/>
<t id="s31_10" word="turn" pos="VB"/>
<t id="s31_11" word="down" pos="RP"/>
<t id="s31_12" word="the" pos="DT"/>
<t id="s31_13" word="heat" pos="NN"/>
<t id="s31_14" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s31_500" cat="WHADVP"><edge idref="s31_1" label="--"/></nt>
<nt id="s31_501" cat="NP"><edge idref="s31_2" label="--"/><edge idref="s31_3" label="--"/></nt>
<nt id="s31_502" cat="VP"><edge idref="s31_4" label="--"/></nt>
<nt id="s31_503" cat="S"><edge idref="s31_501" label="--"/><edge idref="s31_502" label="--"/></nt>
<nt id="s31_504" cat="SBAR"><edge idref="s31_500" label="--"/><edge idref="s31_503" label="--"/></nt>
<nt id="s31_505" cat="NP"><edge idref="s31_7" label="--"/><edge idref="s31_8" label="--"/></nt>
<nt id="s31_506" cat="VP"><edge idref="s31_6" label="--"/><edge idref="s31_505" label="--"/></nt>
<nt id="s31_507" cat="PRT"><edge idref="s31_11" label="--"/></nt>
<nt id="s31_508" cat="NP"><edge idref="s31_12" label="--"/><edge idref="s31_13" label="--"/></nt>
<nt id="s31_509" cat="VP"><edge idref="s31_10" label="--"/><edge idref="s31_507" label="--"/><edge idref="s31_508" label="--"/></nt>
<nt id="s31_510" cat="VP"><edge idref="s31_506" label="--"/><edge idref="s31_9" label="--"/><edge idref="s31_509" label="--"/></nt>
<nt id="s31_511" cat="S"><edge idref="s31_504" label="--"/><edge idref="s31_5" label="--"/><edge idref="s31_510" label="--"/><edge idref="s31_14" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s32">
<graph root="s32_504">
<terminals>
<t id="s32_1" word="The" pos="DT"/>
<t id="s32_2" word="judge" pos="NN"/>
<t id="s32_3" word="'s" pos="POS"/>
<t id="s32_4" word="decision" pos="NN"/>
<t id="s32_5" word="surprised" pos="VBD"/>
<t id="s32_6" word="both" pos="DT"/>
<t id="s32_7" word="lawyers" pos="NNS"/>
<t id="s32_8" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s32_500" cat="NP"><edge idref="s32_1" label="--"/><edge idref="s32_2" label="--"/><edge idref="s32_3" label="--"/></nt>
<nt id="s32_501" cat="NP"><edge idref="s32_500" label="--"/><edge idref="s32_4" label="--"/></nt>
<nt id="s32_502" cat="NP"><edge idref="s32_6" label="--"/><edge idref="s32_7" label="--"/></nt>
<nt id="s32_503" cat="VP"><edge idref="s32_5" label="--"/><edge idref="s32_502" label="--"/></nt>
<nt id="s32_504" cat="S"><edge idref="s32_501" label="--"/><edge idref="s32_503" label="--"/><edge idref="s32_8" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s33">
<graph root="s33_508">
<terminals>
<t id="s33_1" word="The" pos="DT"/>
<t id="s33_2" word="club" pos="NN"/>
<t id="s33_3" word="is" pos="VBZ"/>
<t id="s33_4" word="looking" pos="VBG"/>
<t id="s33_5" word="for" pos="IN"/>
<t id="s33_6" word="a" pos="DT"/>
<t id="s33_7" word="coach" pos="NN"/>
<t id="s33_8" word="for" pos="IN"/>
<t id="s33_9" word="its" pos="PRP$"/>
<t id="s33_10" word="youth" pos="NN"/>
<t id="s33_11" word="team" pos="NN"/>
<t id="s33_12" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s33_500" cat="NP"><edge idref="s33_1" label="--"/><edge idref="s33_2" label="--"/></nt>
<nt id="s33_501" cat="NP"><edge idref="s33_6" label="--"/><edge idref="s33_7" label="--"/></nt>
<nt id="s33_502" cat="NP"><edge idref="s33_9" label="--"/><edge idref="s33_10" label="--"/><edge idref="s33_11" label="--"/></nt>
<nt id="s33_503" cat="PP"><edge idref="s33_8" label="--"/><edge idref="s33_502" label="--"/></nt>
<nt id="s33_504" cat="NP"><edge idref="s33_501" label="--"/><edge idref="s33_503" label="--"/></nt>
<nt id="s33_505" cat="PP"><edge idref="s33_5" label="--"/><edge idref="s33_504" label="--"/></nt>
<nt id="s33_506" cat="VP"><edge idref="s33_4" label="--"/><edge idref="s33_505" label="--"/></nt>
<nt id="s33_507" cat="VP"><edge idref="s33_3" label="--"/><edge idref="s33_506" label="--"/></nt>
<nt id="s33_508" cat="S"><edge idref="s33_500" label="--"/><edge idref="s33_507" label="--"/><edge idref="s33_12" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s34">
<graph root="s34_506">
<terminals>
<t id="s34_1" word="Many" pos="JJ"/>
<t id="s34_2" word="schools" pos="NNS"/>
<t id="s34_3" word="remain" pos="VBP"/>
<t id="s34_4" word="closed" pos="JJ"/>
<t id="s34_5" word="today" pos="NN"/>
<t id="s34_6" word="because" pos="IN"/>
<t id="s34_7" word="of" pos="IN"/>
<t id="s34_8" word="the" pos="DT"/>
<t id="s34_9" word="strike" pos="NN"/>
<t id="s34_10" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s34_500" cat="NP"><edge idref="s34_1" label="--"/><edge idref="s34_2" label="--"/></nt>
<nt id="s34_501" cat="ADJP"><edge idref="s34_4" label="--"/></nt>
<nt id="s34_502" cat="NP"><edge idref="s34_5" label="--"/></nt>
<nt id="s34_503" cat="NP"><edge idref="s34_8" label="--"/><edge idref="s34_9" label="--"/></nt>
<nt id="s34_504" cat="PP"><edge idref="s34_6" label="--"/><edge idref="s34_7" label="--"/><edge idref="s34_503" label="--"/></nt>
<nt id="s34_505" cat="VP"><edge idref="s34_3" label="--"/><edge idref="s34_501" label="--"/><edge idref="s34_502" label="--"/><edge idref="s34_504" label="--"/></nt>
<nt id="s34_506" cat="S"><edge idref="s34_500" label="--"/><edge idref="s34_505" label="--"/><edge idref="s34_10" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s35">
<graph root="s35_506">
<terminals>
<t id="s35_1" word="Plants" pos="NNS"/>
<t id="s35_2" word="absorb" pos="VBP"/>
<t id="s35_3" word="carbon" pos="NN"/>
<t id="s35_4" word="dioxide" pos="NN"/>
<t id="s35_5" word="and" pos="CC"/>
<t id="s35_6" word="release" pos="VBP"/>
<t id="s35_7" word="oxygen" pos="NN"/>
<t id="s35_8" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s35_500" cat="NP"><edge idref="s35_1" label="--"/></nt>
<nt id="s35_501" cat="NP"><edge idref="s35_3" label="--"/><edge idref="s35_4" label="--"/></nt>
<nt id="s35_502" cat="VP"><edge idref="s35_2" label="--"/><edge idref="s35_501" label="--"/></nt>
<nt id="s35_503" cat="NP"><edge idref="s35_7" label="--"/></nt>
<nt id="s35_504" cat="VP"><edge idref="s35_6" label="--"/><edge idref="s35_503" label="--"/></nt>
<nt id="s35_505" cat="VP"><edge idref="s35_502" label="--"/><edge idref="s35_5" label="--"/><edge idref="s35_504" label="--"/></nt>
<nt id="s35_506" cat="S"><edge idref="s35_500" label="--"/><edge idref="s35_505" label="--"/><edge idref="s35_8" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s36">
<graph root="s36_503">
<terminals>
<t id="s36_1" word="Have" pos="VBP"/>
<t id="s36_2" word="you" pos="PRP"/>
<t id="s36_3" word="seen" pos="VBN"/>
<t id="s36_4" word="my" pos="PRP$"/>
<t id="s36_5" word="keys" pos="NNS"/>
<t id="s36_6" word="?" pos="."/>
</terminals>
<nonterminals>
<nt id="s36_500" cat="NP"><edge idref="s36_2" label="--"/></nt>
<nt id="s36_501" cat="NP"><edge idref="s36_4" label="--"/><edge idref="s36_5" label="--"/></nt>
<nt id="s36_502" cat="VP"><edge idref="s36_3" label="--"/><edge idref="s36_501" label="--"/></nt>
<nt id="s36_503" cat="SQ"><edge idref="s36_1" label="--"/><edge idref="s36_500" label="--"/><edge idref="s36_502" label="--"/><edge idref="s36_6" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s37">
<graph root="s37_506">
<terminals>
<t id="s37_1" word="Why" pos="WRB"/>
<t id="s37_2" word="does" pos="VBZ"/>
<t id="s37_3" word="ice" pos="NN"/>
<t id="s37_4" word="float" pos="VB"/>
<t id="s37_5" word="on" pos="IN"/>
<t id="s37_6" word="water" pos="NN"/>
<t id="s37_7" word="?" pos="."/>
</terminals>
<nonterminals>
<nt id="s37_500" cat="WHADVP"><edge idref="s37_1" label="--"/></nt>
<nt id="s37_501" cat="NP"><edge idref="s37_3" label="--"/></nt>
<nt id="s37_502" cat="NP"><edge idref="s37_6" label="--"/></nt>
<nt id="s37_503" cat="PP"><edge idref="s37_5" label="--"/><edge idref="s37_502" label="--"/></nt>
<nt id="s37_504" cat="VP"><edge idref="s37_4" label="--"/><edge idref="s37_503" label="--"/></nt>
<nt id="s37_505" cat="SQ"><edge idref="s37_2" label="--"/><edge idref="s37_501" label="--"/><edge idref="s37_504" label="--"/></nt>
<nt id="s37_506" cat="SBARQ"><edge idref="s37_500" label="--"/><edge idref="s37_505" label="--"/><edge idref="s37_7" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s38">
<graph root="s38_514">
<terminals>
<t id="s38_1" word="A" pos="DT"/>
<t id="s38_2" word="new" pos="JJ"/>
<t id="s38_3" word="study" pos="NN"/>
<t id="s38_4" word="shows" pos="VBZ"/>
<t id="s38_5" word="that" pos="IN"/>
<t id="s38_6" word="children" pos="NNS"/>
<t id="s38_7" word="who" pos="WP"/>
<t id="s38_8" word="get" pos="VBP"/>
<t id="s38_9" word="enough" pos="JJ"/>
<t id="s38_10" word="sleep" pos="NN"/>
<t id="s38_11" word="learn" pos="VBP"/>
<t id="s38_12" word="new" pos="JJ"/>
<t id="s38_13" word="words" pos="NNS"/>
<t id="s38_14" word="much" pos="RB"/>
<t id="s38_15" word="faster" pos="RBR"/>
<t id="s38_16" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s38_500" cat="NP"><edge idref="s38_1" label="--"/><edge idref="s38_2" label="--"/><edge idref="s38_3" label="--"/></nt>
<nt id="s38_501" cat="NP"><edge idref="s38_6" label="--"/></nt>
<nt id="s38_502" cat="WHNP"><edge idref="s38_7" label="--"/></nt>
<nt id="s38_503" cat="NP"><edge idref="s38_9" label="--"/><edge idref="s38_10" label="--"/></nt>
<nt id="s38_504" cat="VP"><edge idref="s38_8" label="--"/><edge idref="s38_503" label="--"/></nt>
<nt id="s38_505" cat="S"><edge idref="s38_504" label="--"/></nt>
<nt id="s38_506" cat="SBAR"><edge idref="s38_502" label="--"/><edge idref="s38_505" label="--"/></nt>
<nt id="s38_507" cat="NP"><edge idref="s38_501" label="--"/><edge idref="s38_506" label="--"/></nt>
<nt id="s38_508" cat="NP"><edge idref="s38_12" label="--"/><edge idref="s38_13" label="--"/></nt>
<nt id="s38_509" cat="ADVP"><edge idref="s38_14" label="--"/><edge idref="s38_15" label="--"/></nt>
<nt id="s38_510" cat="VP"><edge idref="s38_11" label="--"/><edge idref="s38_508" label="--"/><edge idref="s38_509" label="--"/></nt>
<nt id="s38_511" cat="S"><edge idref="s38_507" label="--"/><edge idref="s38_510" label="--"/></nt>
<nt id="s38_512" cat="SBAR"><edge idref="s38_5" label="--"/><edge idref="s38_511" label="--"/></nt>
<nt id="s38_513" cat="VP"><edge idref="s38_4" label="--"/><edge idref="s38_512" label="--"/></nt>
<nt id="s38_514" cat="S"><edge idref="s38_500" label="--"/><edge idref="s38_513" label="--"/><edge idref="s38_16" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s39">
<graph root="s39_513">
<terminals>
<t id="s39_1" word="The" pos="DT"/>
<t id="s39_2" word="witness" pos="NN"/>
<t id="s39_3" word="said" pos="VBD"/>
<t id="s39_4" word="that" pos="IN"/>
<t id="s39_5" word="she" pos="PRP"/>
<t id="s39_6" word="had" pos="VBD"/>
<t id="s39_7" word="not" pos="RB"/>
<t id="s39_8" word="seen" pos="VBN"/>
<t id="s39_9" word="the" pos="DT"/>
<t id="s39_10" word="driver" pos="NN"/>
<t id="s39_11" word="of" pos="IN"/>
<t id="s39_12" word="the" pos="DT"/>
<t id="s39_13" word="red" pos="JJ"/>
<t id="s39_14" word="car" pos="NN"/>
<t id="s39_15" word="before" pos="IN"/>
<t id="s39_16" word="the" pos="DT"/>
<t id="s39_17" word="accident" pos="NN"/>
<t id="s39_18" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s39_500" cat="NP"><edge idref="s39_1" label="--"/><edge idref="s39_2" label="--"/></nt>
<nt id="s39_501" cat="NP"><edge idref="s39_5" label="--"/></nt>
<nt id="s39_502" cat="NP"><edge idref="s39_9" label="--"/><edge idref="s39_10" label="--"/></nt>
<nt id="s39_503" cat="NP"><edge idref="s39_12" label="--"/><edge idref="s39_13" label="--"/><edge idref="s39_14" label="--"/></nt>
<nt id="s39_504" cat="PP"><edge idref="s39_11" label="--"/><edge idref="s39_503" label="--"/></nt>
<nt id="s39_505" cat="NP"><edge idref="s39_502" label="--"/><edge idref="s39_504" label="--"/></nt>
<nt id="s39_506" cat="NP"><edge idref="s39_16" label="--"/><edge idref="s39_17" label="--"/></nt>
<nt id="s39_507" cat="PP"><edge idref="s39_15" label="--"/><edge idref="s39_506" label="--"/></nt>
<nt id="s39_508" cat="VP"><edge idref="s39_8" label="--"/><edge idref="s39_505" label="--"/><edge idref="s39_507" label="--"/></nt>
<nt id="s39_509" cat="VP"><edge idref="s39_6" label="--"/><edge idref="s39_7" label="--"/><edge idref="s39_508" label="--"/></nt>
<nt id="s39_510" cat="S"><edge idref="s39_501" label="--"/><edge idref="s39_509" label="--"/></nt>
<nt id="s39_511" cat="SBAR"><edge idref="s39_4" label="--"/><edge idref="s39_510" label="--"/></nt>
<nt id="s39_512" cat="VP"><edge idref="s39_3" label="--"/><edge idref="s39_511" label="--"/></nt>
<nt id="s39_513" cat="S"><edge idref="s39_500" label="--"/><edge idref="s39_512" label="--"/><edge idref="s39_18" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s40">
<graph root="s40_507">
<terminals>
<t id="s40_1" word="How" pos="WRB"/>
<t id="s40_2" word="much" pos="JJ"/>
<t id="s40_3" word="salt" pos="NN"/>
<t id="s40_4" word="did" pos="VBD"/>
<t id="s40_5" word="you" pos="PRP"/>
<t id="s40_6" word="put" pos="VB"/>
<t id="s40_7" word="in" pos="IN"/>
<t id="s40_8" word="the" pos="DT"/>
<t id="s40_9" word="sauce" pos="NN"/>
<t id="s40_10" word="?" pos="."/>
</terminals>
<nonterminals>
<nt id="s40_500" cat="WHADJP"><edge idref="s40_1" label="--"/><edge idref="s40_2" label="--"/></nt>
<nt id="s40_501" cat="WHNP"><edge idref="s40_500" label="--"/><edge idref="s40_3" label="--"/></nt>
<nt id="s40_502" cat="NP"><edge idref="s40_5" label="--"/></nt>
<nt id="s40_503" cat="NP"><edge idref="s40_8" label="--"/><edge idref="s40_9" label="--"/></nt>
<nt id="s40_504" cat="PP"><edge idref="s40_7" label="--"/><edge idref="s40_503" label="--"/></nt>
<nt id="s40_505" cat="VP"><edge idref="s40_6" label="--"/><edge idref="s40_504" label="--"/></nt>
<nt id="s40_506" cat="SQ"><edge idref="s40_4" label="--"/><edge idref="s40_502" label="--"/><edge idref="s40_505" label="--"/></nt>
<nt id="s40_507" cat="SBARQ"><edge idref="s40_501" label="--"/><edge idref="s40_506" label="--"/><edge idref="s40_10" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s41">
<graph root="s41_505">
<terminals>
<t id="s41_1" word="Our" pos="PRP$"/>
<t id="s41_2" word="team" pos="NN"/>
<t id="s41_3" word="won" pos="VBD"/>
<t id="s41_4" word="the" pos="DT"/>
<t id="s41_5" word="game" pos="NN"/>
<t id="s41_6" word="in" pos="IN"/>
<t id="s41_7" word="the" pos="DT"/>
<t id="s41_8" word="last" pos="JJ"/>
<t id="s41_9" word="minute" pos="NN"/>
<t id="s41_10" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s41_500" cat="NP"><edge idref="s41_1" label="--"/><edge idref="s41_2" label="--"/></nt>
<nt id="s41_501" cat="NP"><edge idref="s41_4" label="--"/><edge idref="s41_5" label="--"/></nt>
<nt id="s41_502" cat="NP"><edge idref="s41_7" label="--"/><edge idref="s41_8" label="--"/><edge idref="s41_9" label="--"/></nt>
<nt id="s41_503" cat="PP"><edge idref="s41_6" label="--"/><edge idref="s41_502" label="--"/></nt>
<nt id="s41_504" cat="VP"><edge idref="s41_3" label="--"/><edge idref="s41_501" label="--"/><edge idref="s41_503" label="--"/></nt>
<nt id="s41_505" cat="S"><edge idref="s41_500" label="--"/><edge idref="s41_504" label="--"/><edge idref="s41_10" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s42">
<graph root="s42_506">
<terminals>
<t id="s42_1" word="More" pos="JJR"/>
<t id="s42_2" word="than" pos="IN"/>
<t id="s42_3" word="300" pos="CD"/>
<t id="s42_4" word="houses" pos="NNS"/>
<t id="s42_5" word="were" pos="VBD"/>
<t id="s42_6" word="damaged" pos="VBN"/>
<t id="s42_7" word="by" pos="IN"/>
<t id="s42_8" word="the" pos="DT"/>
<t id="s42_9" word="storm" pos="NN"/>
<t id="s42_10" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s42_500" cat="QP"><edge idref="s42_1" label="--"/><edge idref="s42_2" label="--"/><edge idref="s42_3" label="--"/></nt>
<nt id="s42_501" cat="NP"><edge idref="s42_500" label="--"/><edge idref="s42_4" label="--"/></nt>
<nt id="s42_502" cat="NP"><edge idref="s42_8" label="--"/><edge idref="s42_9" label="--"/></nt>
<nt id="s42_503" cat="PP"><edge idref="s42_7" label="--"/><edge idref="s42_502" label="--"/></nt>
<nt id="s42_504" cat="VP"><edge idref="s42_6" label="--"/><edge idref="s42_503" label="--"/></nt>
<nt id="s42_505" cat="VP"><edge idref="s42_5" label="--"/><edge idref="s42_504" label="--"/></nt>
<nt id="s42_506" cat="S"><edge idref="s42_501" label="--"/><edge idref="s42_505" label="--"/><edge idref="s42_10" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s43">
<graph root="s43_505">
<terminals>
<t id="s43_1" word="Dogs" pos="NNS"/>
<t id="s43_2" word="are" pos="VBP"/>
<t id="s43_3" word="not" pos="RB"/>
<t id="s43_4" word="allowed" pos="VBN"/>
<t id="s43_5" word="in" pos="IN"/>
<t id="s43_6" word="the" pos="DT"/>
<t id="s43_7" word="building" pos="NN"/>
<t id="s43_8" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s43_500" cat="NP"><edge idref="s43_1" label="--"/></nt>
<nt id="s43_501" cat="NP"><edge idref="s43_6" label="--"/><edge idref="s43_7" label="--"/></nt>
<nt id="s43_502" cat="PP"><edge idref="s43_5" label="--"/><edge idref="s43_501" label="--"/></nt>
<nt id="s43_503" cat="VP"><edge idref="s43_4" label="--"/><edge idref="s43_502" label="--"/></nt>
<nt id="s43_504" cat="VP"><edge idref="s43_2" label="--"/><edge idref="s43_3" label="--"/><edge idref="s43_503" label="--"/></nt>
<nt id="s43_505" cat="S"><edge idref="s43_500" label="--"/><edge idref="s43_504" label="--"/><edge idref="s43_8" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s44">
<graph root="s44_511">
<terminals>
<t id="s44_1" word="The" pos="DT"/>
<t id="s44_2" word="researchers" pos="NNS"/>
<t id="s44_3" word="measured" pos="VBD"/>
<t id="s44_4" word="the" pos="DT"/>
<t id="s44_5" word="temperature" pos="NN"/>
<t id="s44_6" word="of" pos="IN"/>
<t id="s44_7" word="the" pos="DT"/>
<t id="s44_8" word="water" pos="NN"/>
<t id="s44_9" word="at" pos="IN"/>
<t id="s44_10" word="a" pos="DT"/>
<t id="s44_11" word="depth" pos="NN"/>
<t id="s44_12" word="of" pos="IN"/>
<t id="s44_13" word="200" pos="CD"/>
<t id="s44_14" word="metres" pos="NNS"/>
<t id="s44_15" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s44_500" cat="NP"><edge idref="s44_1" label="--"/><edge idref="s44_2" label="--"/></nt>
<nt id="s44_501" cat="NP"><edge idref="s44_4" label="--"/><edge idref="s44_5" label="--"/></nt>
<nt id="s44_502" cat="NP"><edge idref="s44_7" label="--"/><edge idref="s44_8" label="--"/></nt>
<nt id="s44_503" cat="PP"><edge idref="s44_6" label="--"/><edge idref="s44_502" label="--"/></nt>
<nt id="s44_504" cat="NP"><edge idref="s44_501" label="--"/><edge idref="s44_503" label="--"/></nt>
<nt id="s44_505" cat="NP"><edge idref="s44_10" label="--"/><edge idref="s44_11" label="--"/></nt>
<nt id="s44_506" cat="NP"><edge idref="s44_13" label="--"/><edge idref="s44_14" label="--"/></nt>
<nt id="s44_507" cat="PP"><edge idref="s44_12" label="--"/><edge idref="s44_506" label="--"/></nt>
<nt id="s44_508" cat="NP"><edge idref="s44_505" label="--"/><edge idref="s44_507" label="--"/></nt>
<nt id="s44_509" cat="PP"><edge idref="s44_9" label="--"/><edge idref="s44_508" label="--"/></nt>
<nt id="s44_510" cat="VP"><edge idref="s44_3" label="--"/><edge idref="s44_504" label="--"/><edge idref="s44_509" label="--"/></nt>
<nt id="s44_511" cat="S"><edge idref="s44_500" label="--"/><edge idref="s44_510" label="--"/><edge idref="s44_15" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s45">
<graph root="s45_510">
<terminals>
<t id="s45_1" word="I" pos="PRP"/>
<t id="s45_2" word="do" pos="VBP"/>
<t id="s45_3" word="n't" pos="RB"/>
<t id="s45_4" word="know" pos="VB"/>
<t id="s45_5" word="whether" pos="IN"/>
<t id="s45_6" word="Thomas" pos="NNP"/>
<t id="s45_7" word="has" pos="VBZ"/>
<t id="s45_8" word="time" pos="NN"/>
<t id="s45_9" word="on" pos="IN"/>
<t id="s45_10" word="Saturday" pos="NNP"/>
<t id="s45_11" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s45_500" cat="NP"><edge idref="s45_1" label="--"/></nt>
<nt id="s45_501" cat="NP"><edge idref="s45_6" label="--"/></nt>
<nt id="s45_502" cat="NP"><edge idref="s45_8" label="--"/></nt>
<nt id="s45_503" cat="NP"><edge idref="s45_10" label="--"/></nt>
<nt id="s45_504" cat="PP"><edge idref="s45_9" label="--"/><edge idref="s45_503" label="--"/></nt>
<nt id="s45_505" cat="VP"><edge idref="s45_7" label="--"/><edge idref="s45_502" label="--"/><edge idref="s45_504" label="--"/></nt>
<nt id="s45_506" cat="S"><edge idref="s45_501" label="--"/><edge idref="s45_505" label="--"/></nt>
<nt id="s45_507" cat="SBAR"><edge idref="s45_5" label="--"/><edge idref="s45_506" label="--"/></nt>
<nt id="s45_508" cat="VP"><edge idref="s45_4" label="--"/><edge idref="s45_507" label="--"/></nt>
<nt id="s45_509" cat="VP"><edge idref="s45_2" label="--"/><edge idref="s45_3" label="--"/><edge idref="s45_508" label="--"/></nt>
<nt id="s45_510" cat="S"><edge idref="s45_500" label="--"/><edge idref="s45_509" label="--"/><edge idref="s45_11" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s46">
<graph root="s46_505">
<terminals>
<t id="s46_1" word="Please" pos="UH"/>
<t id="s46_2" word="change" pos="VB"/>
<t id="s46_3" word="trains" pos="NNS"/>
<t id="s46_4" word="in" pos="IN"/>
<t id="s46_5" word="Cologne" pos="NNP"/>
<t id="s46_6" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s46_500" cat="INTJ"><edge idref="s46_1" label="--"/></nt>
<nt id="s46_501" cat="NP"><edge idref="s46_3" label="--"/></nt>
<nt id="s46_502" cat="NP"><edge idref="s46_5" label="--"/></nt>
<nt id="s46_503" cat="PP"><edge idref="s46_4" label="--"/><edge idref="s46_502" label="--"/></nt>
<nt id="s46_504" cat="VP"><edge idref="s46_2" label="--"/><edge idref="s46_501" label="--"/><edge idref="s46_503" label="--"/></nt>
<nt id="s46_505" cat="S"><edge idref="s46_500" label="--"/><edge idref="s46_504" label="--"/><edge idref="s46_6" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s47">
<graph root="s47_506">
<terminals>
<t id="s47_1" word="Do" pos="VBP"/>
<t id="s47_2" word="you" pos="PRP"/>
<t id="s47_3" word="have" pos="VB"/>
<t id="s47_4" word="a" pos="DT"/>
<t id="s47_5" word="double" pos="JJ"/>
<t id="s47_6" word="room" pos="NN"/>
<t id="s47_7" word="with" pos="IN"/>
<t id="s47_8" word="a" pos="DT"/>
<t id="s47_9" word="sea" pos="NN"/>
<t id="s47_10" word="view" pos="NN"/>
<t id="s47_11" word="?" pos="."/>
</terminals>
<nonterminals>
<nt id="s47_500" cat="NP"><edge idref="s47_2" label="--"/></nt>
<nt id="s47_501" cat="NP"><edge idref="s47_4" label="--"/><edge idref="s47_5" label="--"/><edge idref="s47_6" label="--"/></nt>
<nt id="s47_502" cat="NP"><edge idref="s47_8" label="--"/><edge idref="s47_9" label="--"/><edge idref="s47_10" label="--"/></nt>
<nt id="s47_503" cat="PP"><edge idref="s47_7" label="--"/><edge idref="s47_502" label="--"/></nt>
<nt id="s47_504" cat="NP"><edge idref="s47_501" label="--"/><edge idref="s47_503" label="--"/></nt>
<nt id="s47_505" cat="VP"><edge idref="s47_3" label="--"/><edge idref="s47_504" label="--"/></nt>
<nt id="s47_506" cat="SQ"><edge idref="s47_1" label="--"/><edge idref="s47_500" label="--"/><edge idref="s47_505" label="--"/><edge idref="s47_11" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s48">
<graph root="s48_506">
<terminals>
<t id="s48_1" word="The" pos="DT"/>
<t id="s48_2" word="race" pos="NN"/>
<t id="s48_3" word="was" pos="VBD"/>
<t id="s48_4" word="called" pos="VBN"/>
<t id="s48_5" word="off" pos="RP"/>
<t id="s48_6" word="because" pos="IN"/>
<t id="s48_7" word="of" pos="IN"/>
<t id="s48_8" word="heavy" pos="JJ"/>
<t id="s48_9" word="rain" pos="NN"/>
<t id="s48_10" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s48_500" cat="NP"><edge idref="s48_1" label="--"/><edge idref="s48_2" label="--"/></nt>
<nt id="s48_501" cat="PRT"><edge idref="s48_5" label="--"/></nt>
<nt id="s48_502" cat="NP"><edge idref="s48_8" label="--"/><edge idref="s48_9" label="--"/></nt>
<nt id="s48_503" cat="PP"><edge idref="s48_6" label="--"/><edge idref="s48_7" label="--"/><edge idref="s48_502" label="--"/></nt>
<nt id="s48_504" cat="VP"><edge idref="s48_4" label="--"/><edge idref="s48_501" label="--"/><edge idref="s48_503" label="--"/></nt>
<nt id="s48_505" cat="VP"><edge idref="s48_3" label="--"/><edge idref="s48_504" label="--"/></nt>
<nt id="s48_506" cat="S"><edge idref="s48_500" label="--"/><edge idref="s48_505" label="--"/><edge idref="s48_10" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s49">
<graph root="s49_505">
<terminals>
<t id="s49_1" word="The" pos="DT"/>
<t id="s49_2" word="mayor" pos="NN"/>
<t id="s49_3" word="declined" pos="VBD"/>
<t id="s49_4" word="to" pos="TO"/>
<t id="s49_5" word="comment" pos="VB"/>
<t id="s49_6" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s49_500" cat="NP"><edge idref="s49_1" label="--"/><edge idref="s49_2" label="--"/></nt>
<nt id="s49_501" cat="VP"><edge idref="s49_5" label="--"/></nt>
<nt id="s49_502" cat="VP"><edge idref="s49_4" label="--"/><edge idref="s49_501" label="--"/></nt>
<nt id="s49_503" cat="S"><edge idref="s49_502" label="--"/></nt>
<nt id="s49_504" cat="VP"><edge idref="s49_3" label="--"/><edge idref="s49_503" label="--"/></nt>
<nt id="s49_505" cat="S"><edge idref="s49_500" label="--"/><edge idref="s49_504" label="--"/><edge idref="s49_6" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s50">
<graph root="s50_511">
<terminals>
<t id="s50_1" word="Could" pos="MD"/>
<t id="s50_2" word="you" pos="PRP"/>
<t id="s50_3" word="pick" pos="VB"/>
<t id="s50_4" word="up" pos="RP"/>
<t id="s50_5" word="the" pos="DT"/>
<t id="s50_6" word="children" pos="NNS"/>
<t id="s50_7" word="from" pos="IN"/>
<t id="s50_8" word="school" pos="NN"/>
<t id="s50_9" word="and" pos="CC"/>
<t id="s50_10" word="buy" pos="VB"/>
<t id="s50_11" word="some" pos="DT"/>
<t id="s50_12" word="bread" pos="NN"/>
<t id="s50_13" word="on" pos="IN"/>
<t id="s50_14" word="the" pos="DT"/>
<t id="s50_15" word="way" pos="NN"/>
<t id="s50_16" word="home" pos="NN"/>
<t id="s50_17" word="?" pos="."/>
</terminals>
<nonterminals>
<nt id="s50_500" cat="NP"><edge idref="s50_2" label="--"/></nt>
<nt id="s50_501" cat="PRT"><edge idref="s50_4" label="--"/></nt>
<nt id="s50_502" cat="NP"><edge idref="s50_5" label="--"/><edge idref="s50_6" label="--"/></nt>
<nt id="s50_503" cat="NP"><edge idref="s50_8" label="--"/></nt>
<nt id="s50_504" cat="PP"><edge idref="s50_7" label="--"/><edge idref="s50_503" label="--"/></nt>
<nt id="s50_505" cat="VP"><edge idref="s50_3" label="--"/><edge idref="s50_501" label="--"/><edge idref="s50_502" label="--"/><edge idref="s50_504" label="--"/></nt>
<nt id="s50_506" cat="NP"><edge idref="s50_11" label="--"/><edge idref="s50_12" label="--"/></nt>
<nt id="s50_507" cat="NP"><edge idref="s50_14" label="--"/><edge idref="s50_15" label="--"/><edge idref="s50_16" label="--"/></nt>
<nt id="s50_508" cat="PP"><edge idref="s50_13" label="--"/><edge idref="s50_507" label="--"/></nt>
<nt id="s50_509" cat="VP"><edge idref="s50_10" label="--"/><edge idref="s50_506" label="--"/><edge idref="s50_508" label="--"/></nt>
<nt id="s50_510" cat="VP"><edge idref="s50_505" label="--"/><edge idref="s50_9" label="--"/><edge idref="s50_509" label="--"/></nt>
<nt id="s50_511" cat="SQ"><edge idref="s50_1" label="--"/><edge idref="s50_500" label="--"/><edge idref="s50_510" label="--"/><edge idref="s50_17" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s51">
<graph root="s51_507">
<terminals>
<t id="s51_1" word="The" pos="DT"/>
<t id="s51_2" word="dough" pos="NN"/>
<t id="s51_3" word="must" pos="MD"/>
<t id="s51_4" word="rest" pos="VB"/>
<t id="s51_5" word="for" pos="IN"/>
<t id="s51_6" word="30" pos="CD"/>
<t id="s51_7" word="minutes" pos="NNS"/>
<t id="s51_8" word="in" pos="IN"/>
<t id="s51_9" word="a" pos="DT"/>
<t id="s51_10" word="warm" pos="JJ"/>
<t id="s51_11" word="place" pos="NN"/>
<t id="s51_12" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s51_500" cat="NP"><edge idref="s51_1" label="--"/><edge idref="s51_2" label="--"/></nt>
<nt id="s51_501" cat="NP"><edge idref="s51_6" label="--"/><edge idref="s51_7" label="--"/></nt>
<nt id="s51_502" cat="PP"><edge idref="s51_5" label="--"/><edge idref="s51_501" label="--"/></nt>
<nt id="s51_503" cat="NP"><edge idref="s51_9" label="--"/><edge idref="s51_10" label="--"/><edge idref="s51_11" label="--"/></nt>
<nt id="s51_504" cat="PP"><edge idref="s51_8" label="--"/><edge idref="s51_503" label="--"/></nt>
<nt id="s51_505" cat="VP"><edge idref="s51_4" label="--"/><edge idref="s51_502" label="--"/><edge idref="s51_504" label="--"/></nt>
<nt id="s51_506" cat="VP"><edge idref="s51_3" label="--"/><edge idref="s51_505" label="--"/></nt>
<nt id="s51_507" cat="S"><edge idref="s51_500" label="--"/><edge idref="s51_506" label="--"/><edge idref="s51_12" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s52">
<graph root="s52_515">
<terminals>
<t id="s52_1" word="The" pos="DT"/>
<t id="s52_2" word="taste" pos="NN"/>
<t id="s52_3" word="of" pos="IN"/>
<t id="s52_4" word="the" pos="DT"/>
<t id="s52_5" word="cheese" pos="NN"/>
<t id="s52_6" word="depends" pos="VBZ"/>
<t id="s52_7" word="on" pos="IN"/>
<t id="s52_8" word="the" pos="DT"/>
<t id="s52_9" word="milk" pos="NN"/>
<t id="s52_10" word="from" pos="IN"/>
<t id="s52_11" word="which" pos="WDT"/>
<t id="s52_12" word="it" pos="PRP"/>
<t id="s52_13" word="is" pos="VBZ"/>
<t id="s52_14" word="made" pos="VBN"/>
<t id="s52_15" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s52_500" cat="NP"><edge idref="s52_1" label="--"/><edge idref="s52_2" label="--"/></nt>
<nt id="s52_501" cat="NP"><edge idref="s52_4" label="--"/><edge idref="s52_5" label="--"/></nt>
<nt id="s52_502" cat="PP"><edge idref="s52_3" label="--"/><edge idref="s52_501" label="--"/></nt>
<nt id="s52_503" cat="NP"><edge idref="s52_500" label="--"/><edge idref="s52_502" label="--"/></nt>
<nt id="s52_504" cat="NP"><edge idref="s52_8" label="--"/><edge idref="s52_9" label="--"/></nt>
<nt id="s52_505" cat="WHNP"><edge idref="s52_11" label="--"/></nt>
<nt id="s52_506" cat="WHPP"><edge idref="s52_10" label="--"/><edge idref="s52_505" label="--"/></nt>
<nt id="s52_507" cat="NP"><edge idref="s52_12" label="--"/></nt>
<nt id="s52_508" cat="VP"><edge idref="s52_14" label="--"/></nt>
<nt id="s52_509" cat="VP"><edge idref="s52_13" label="--"/><edge idref="s52_508" label="--"/></nt>
<nt id="s52_510" cat="S"><edge idref="s52_507" label="--"/><edge idref="s52_509" label="--"/></nt>
<nt id="s52_511" cat="SBAR"><edge idref="s52_506" label="--"/><edge idref="s52_510" label="--"/></nt>
<nt id="s52_512" cat="NP"><edge idref="s52_504" label="--"/><edge idref="s52_511" label="--"/></nt>
<nt id="s52_513" cat="PP"><edge idref="s52_7" label="--"/><edge idref="s52_512" label="--"/></nt>
<nt id="s52_514" cat="VP"><edge idref="s52_6" label="--"/><edge idref="s52_513" label="--"/></nt>
<nt id="s52_515" cat="S"><edge idref="s52_503" label="--"/><edge idref="s52_514" label="--"/><edge idref="s52_15" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s53">
<graph root="s53_509">
<terminals>
<t id="s53_1" word="Cut" pos="VB"/>
<t id="s53_2" word="the" pos="DT"/>
<t id="s53_3" word="onions" pos="NNS"/>
<t id="s53_4" word="into" pos="IN"/>
<t id="s53_5" word="thin" pos="JJ"/>
<t id="s53_6" word="rings" pos="NNS"/>
<t id="s53_7" word="and" pos="CC"/>
<t id="s53_8" word="fry" pos="VB"/>
<t id="s53_9" word="them" pos="PRP"/>
<t id="s53_10" word="in" pos="IN"/>
<t id="s53_11" word="olive" pos="NN"/>
<t id="s53_12" word="oil" pos="NN"/>
<t id="s53_13" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s53_500" cat="NP"><edge idref="s53_2" label="--"/><edge idref="s53_3" label="--"/></nt>
<nt id="s53_501" cat="NP"><edge idref="s53_5" label="--"/><edge idref="s53_6" label="--"/></nt>
<nt id="s53_502" cat="PP"><edge idref="s53_4" label="--"/><edge idref="s53_501" label="--"/></nt>
<nt id="s53_503" cat="VP"><edge idref="s53_1" label="--"/><edge idref="s53_500" label="--"/><edge idref="s53_502" label="--"/></nt>
<nt id="s53_504" cat="NP"><edge idref="s53_9" label="--"/></nt>
<nt id="s53_505" cat="NP"><edge idref="s53_11" label="--"/><edge idref="s53_12" label="--"/></nt>
<nt id="s53_506" cat="PP"><edge idref="s53_10" label="--"/><edge idref="s53_505" label="--"/></nt>
<nt id="s53_507" cat="VP"><edge idref="s53_8" label="--"/><edge idref="s53_504" label="--"/><edge idref="s53_506" label="--"/></nt>
<nt id="s53_508" cat="VP"><edge idref="s53_503" label="--"/><edge idref="s53_7" label="--"/><edge idref="s53_507" label="--"/></nt>
<nt id="s53_509" cat="S"><edge idref="s53_508" label="--"/><edge idref="s53_13" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s54">
<graph root="s54_519">
<terminals>
<t id="s54_1" word="Guests" pos="NNS"/>
<t id="s54_2" word="who" pos="WP"/>
<t id="s54_3" word="arrive" pos="VBP"/>
<t id="s54_4" word="after" pos="IN"/>
<t id="s54_5" word="midnight" pos="NN"/>
<t id="s54_6" word="will" pos="MD"/>
<t id="s54_7" word="find" pos="VB"/>
<t id="s54_8" word="the" pos="DT"/>
<t id="s54_9" word="key" pos="NN"/>
<t id="s54_10" word="to" pos="TO"/>
<t id="s54_11" word="their" pos="PRP$"/>
<t id="s54_12" word="room" pos="NN"/>
<t id="s54_13" word="in" pos="IN"/>
<t id="s54_14" word="a" pos="DT"/>
<t id="s54_15" word="small" pos="JJ"/>
<t id="s54_16" word="box" pos="NN"/>
<t id="s54_17" word="next" pos="JJ"/>
<t id="s54_18" word="to" pos="TO"/>
<t id="s54_19" word="the" pos="DT"/>
<t id="s54_20" word="door" pos="NN"/>
<t id="s54_21" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s54_500" cat="NP"><edge idref="s54_1" label="--"/></nt>
<nt id="s54_501" cat="WHNP"><edge idref="s54_2" label="--"/></nt>
<nt id="s54_502" cat="NP"><edge idref="s54_5" label="--"/></nt>
<nt id="s54_503" cat="PP"><edge idref="s54_4" label="--"/><edge idref="s54_502" label="--"/></nt>
<nt id="s54_504" cat="VP"><edge idref="s54_3" label="--"/><edge idref="s54_503" label="--"/></nt>
<nt id="s54_505" cat="S"><edge idref="s54_504" label="--"/></nt>
<nt id="s54_506" cat="SBAR"><edge idref="s54_501" label="--"/><edge idref="s54_505" label="--"/></nt>
<nt id="s54_507" cat="NP"><edge idref="s54_500" label="--"/><edge idref="s54_506" label="--"/></nt>
<nt id="s54_508" cat="NP"><edge idref="s54_8" label="--"/><edge idref="s54_9" label="--"/></nt>
<nt id="s54_509" cat="NP"><edge idref="s54_11" label="--"/><edge idref="s54_12" label="--"/></nt>
<nt id="s54_510" cat="PP"><edge idref="s54_10" label="--"/><edge idref="s54_509" label="--"/></nt>
<nt id="s54_511" cat="NP"><edge idref="s54_508" label="--"/><edge idref="s54_510" label="--"/></nt>
<nt id="s54_512" cat="NP"><edge idref="s54_14" label="--"/><edge idref="s54_15" label="--"/><edge idref="s54_16" label="--"/></nt>
<nt id="s54_513" cat="NP"><edge idref="s54_19" label="--"/><edge idref="s54_20" label="--"/></nt>
<nt id="s54_514" cat="PP"><edge idref="s54_17" label="--"/><edge idref="s54_18" label="--"/><edge idref="s54_513" label="--"/></nt>
<nt id="s54_515" cat="NP"><edge idref="s54_512" label="--"/><edge idref="s54_514" label="--"/></nt>
<nt id="s54_516" cat="PP"><edge idref="s54_13" label="--"/><edge idref="s54_515" label="--"/></nt>
<nt id="s54_517" cat="VP"><edge idref="s54_7" label="--"/><edge idref="s54_511" label="--"/><edge idref="s54_516" label="--"/></nt>
<nt id="s54_518" cat="VP"><edge idref="s54_6" label="--"/><edge idref="s54_517" label="--"/></nt>
<nt id="s54_519" cat="S"><edge idref="s54_507" label="--"/><edge idref="s54_518" label="--"/><edge idref="s54_21" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s55">
<graph root="s55_506">
<terminals>
<t id="s55_1" word="That" pos="DT"/>
<t id="s55_2" word="is" pos="VBZ"/>
<t id="s55_3" word="not" pos="RB"/>
<t id="s55_4" word="my" pos="PRP$"/>
<t id="s55_5" word="cup" pos="NN"/>
<t id="s55_6" word="of" pos="IN"/>
<t id="s55_7" word="tea" pos="NN"/>
<t id="s55_8" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s55_500" cat="NP"><edge idref="s55_1" label="--"/></nt>
<nt id="s55_501" cat="NP"><edge idref="s55_4" label="--"/><edge idref="s55_5" label="--"/></nt>
<nt id="s55_502" cat="NP"><edge idref="s55_7" label="--"/></nt>
<nt id="s55_503" cat="PP"><edge idref="s55_6" label="--"/><edge idref="s55_502" label="--"/></nt>
<nt id="s55_504" cat="NP"><edge idref="s55_501" label="--"/><edge idref="s55_503" label="--"/></nt>
<nt id="s55_505" cat="VP"><edge idref="s55_2" label="--"/><edge idref="s55_3" label="--"/><edge idref="s55_504" label="--"/></nt>
<nt id="s55_506" cat="S"><edge idref="s55_500" label="--"/><edge idref="s55_505" label="--"/><edge idref="s55_8" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s56">
<graph root="s56_509">
<terminals>
<t id="s56_1" word="The" pos="DT"/>
<t id="s56_2" word="island" pos="NN"/>
<t id="s56_3" word="can" pos="MD"/>
<t id="s56_4" word="only" pos="RB"/>
<t id="s56_5" word="be" pos="VB"/>
<t id="s56_6" word="reached" pos="VBN"/>
<t id="s56_7" word="by" pos="IN"/>
<t id="s56_8" word="boat" pos="NN"/>
<t id="s56_9" word="in" pos="IN"/>
<t id="s56_10" word="summer" pos="NN"/>
<t id="s56_11" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s56_500" cat="NP"><edge idref="s56_1" label="--"/><edge idref="s56_2" label="--"/></nt>
<nt id="s56_501" cat="ADVP"><edge idref="s56_4" label="--"/></nt>
<nt id="s56_502" cat="NP"><edge idref="s56_8" label="--"/></nt>
<nt id="s56_503" cat="PP"><edge idref="s56_7" label="--"/><edge idref="s56_502" label="--"/></nt>
<nt id="s56_504" cat="NP"><edge idref="s56_10" label="--"/></nt>
<nt id="s56_505" cat="PP"><edge idref="s56_9" label="--"/><edge idref="s56_504" label="--"/></nt>
<nt id="s56_506" cat="VP"><edge idref="s56_6" label="--"/><edge idref="s56_503" label="--"/><edge idref="s56_505" label="--"/></nt>
<nt id="s56_507" cat="VP"><edge idref="s56_501" label="--"/><edge idref="s56_5" label="--"/><edge idref="s56_506" label="--"/></nt>
<nt id="s56_508" cat="VP"><edge idref="s56_3" label="--"/><edge idref="s56_507" label="--"/></nt>
<nt id="s56_509" cat="S"><edge idref="s56_500" label="--"/><edge idref="s56_508" label="--"/><edge idref="s56_11" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s57">
<graph root="s57_515">
<terminals>
<t id="s57_1" word="Every" pos="DT"/>
<t id="s57_2" word="customer" pos="NN"/>
<t id="s57_3" word="has" pos="VBZ"/>
<t id="s57_4" word="the" pos="DT"/>
<t id="s57_5" word="right" pos="NN"/>
<t id="s57_6" word="to" pos="TO"/>
<t id="s57_7" word="return" pos="VB"/>
<t id="s57_8" word="the" pos="DT"/>
<t id="s57_9" word="goods" pos="NNS"/>
<t id="s57_10" word="within" pos="IN"/>
<t id="s57_11" word="14" pos="CD"/>
<t id="s57_12" word="days" pos="NNS"/>
<t id="s57_13" word="if" pos="IN"/>
<t id="s57_14" word="they" pos="PRP"/>
<t id="s57_15" word="have" pos="VBP"/>
<t id="s57_16" word="not" pos="RB"/>
<t id="s57_17" word="been" pos="VBN"/>
<t id="s57_18" word="used" pos="VBN"/>
<t id="s57_19" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s57_500" cat="NP"><edge idref="s57_1" label="--"/><edge idref="s57_2" label="--"/></nt>
<nt id="s57_501" cat="NP"><edge idref="s57_8" label="--"/><edge idref="s57_9" label="--"/></nt>
<nt id="s57_502" cat="NP"><edge idref="s57_11" label="--"/><edge idref="s57_12" label="--"/></nt>
<nt id="s57_503" cat="PP"><edge idref="s57_10" label="--"/><edge idref="s57_502" label="--"/></nt>
<nt id="s57_504" cat="NP"><edge idref="s57_14" label="--"/></nt>
<nt id="s57_505" cat="VP"><edge idref="s57_18" label="--"/></nt>
<nt id="s57_506" cat="VP"><edge idref="s57_17" label="--"/><edge idref="s57_505" label="--"/></nt>
<nt id="s57_507" cat="VP"><edge idref="s57_15" label="--"/><edge idref="s57_16" label="--"/><edge idref="s57_506" label="--"/></nt>
<nt id="s57_508" cat="S"><edge idref="s57_504" label="--"/><edge idref="s57_507" label="--"/></nt>
<nt id="s57_509" cat="SBAR"><edge idref="s57_13" label="--"/><edge idref="s57_508" label="--"/></nt>
<nt id="s57_510" cat="VP"><edge idref="s57_7" label="--"/><edge idref="s57_501" label="--"/><edge idref="s57_503" label="--"/><edge idref="s57_509" label="--"/></nt>
<nt id="s57_511" cat="VP"><edge idref="s57_6" label="--"/><edge idref="s57_510" label="--"/></nt>
<nt id="s57_512" cat="S"><edge idref="s57_511" label="--"/></nt>
<nt id="s57_513" cat="NP"><edge idref="s57_4" label="--"/><edge idref="s57_5" label="--"/><edge idref="s57_512" label="--"/></nt>
<nt id="s57_514" cat="VP"><edge idref="s57_3" label="--"/><edge idref="s57_513" label="--"/></nt>
<nt id="s57_515" cat="S"><edge idref="s57_500" label="--"/><edge idref="s57_514" label="--"/><edge idref="s57_19" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s58">
<graph root="s58_509">
<terminals>
<t id="s58_1" word="About" pos="RB"/>
<t id="s58_2" word="9,000" pos="CD"/>
<t id="s58_3" word="runners" pos="NNS"/>
<t id="s58_4" word="from" pos="IN"/>
<t id="s58_5" word="40" pos="CD"/>
<t id="s58_6" word="countries" pos="NNS"/>
<t id="s58_7" word="took" pos="VBD"/>
<t id="s58_8" word="part" pos="NN"/>
<t id="s58_9" word="in" pos="IN"/>
<t id="s58_10" word="the" pos="DT"/>
<t id="s58_11" word="city" pos="NN"/>
<t id="s58_12" word="marathon" pos="NN"/>
<t id="s58_13" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s58_500" cat="QP"><edge idref="s58_1" label="--"/><edge idref="s58_2" label="--"/></nt>
<nt id="s58_501" cat="NP"><edge idref="s58_500" label="--"/><edge idref="s58_3" label="--"/></nt>
<nt id="s58_502" cat="NP"><edge idref="s58_5" label="--"/><edge idref="s58_6" label="--"/></nt>
<nt id="s58_503" cat="PP"><edge idref="s58_4" label="--"/><edge idref="s58_502" label="--"/></nt>
<nt id="s58_504" cat="NP"><edge idref="s58_501" label="--"/><edge idref="s58_503" label="--"/></nt>
<nt id="s58_505" cat="NP"><edge idref="s58_8" label="--"/></nt>
<nt id="s58_506" cat="NP"><edge idref="s58_10" label="--"/><edge idref="s58_11" label="--"/><edge idref="s58_12" label="--"/></nt>
<nt id="s58_507" cat="PP"><edge idref="s58_9" label="--"/><edge idref="s58_506" label="--"/></nt>
<nt id="s58_508" cat="VP"><edge idref="s58_7" label="--"/><edge idref="s58_505" label="--"/><edge idref="s58_507" label="--"/></nt>
<nt id="s58_509" cat="S"><edge idref="s58_504" label="--"/><edge idref="s58_508" label="--"/><edge idref="s58_13" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s59">
<graph root="s59_521">
<terminals>
<t id="s59_1" word="The" pos="DT"/>
<t id="s59_2" word="company" pos="NN"/>
<t id="s59_3" word="had" pos="VBD"/>
<t id="s59_4" word="to" pos="TO"/>
<t id="s59_5" word="pay" pos="VB"/>
<t id="s59_6" word="a" pos="DT"/>
<t id="s59_7" word="fine" pos="NN"/>
<t id="s59_8" word="of" pos="IN"/>
<t id="s59_9" word="50,000" pos="CD"/>
<t id="s59_10" word="euros" pos="NNS"/>
<t id="s59_11" word="because" pos="IN"/>
<t id="s59_12" word="it" pos="PRP"/>
<t id="s59_13" word="had" pos="VBD"/>
<t id="s59_14" word="passed" pos="VBN"/>
<t id="s59_15" word="on" pos="RP"/>
<t id="s59_16" word="the" pos="DT"/>
<t id="s59_17" word="addresses" pos="NNS"/>
<t id="s59_18" word="of" pos="IN"/>
<t id="s59_19" word="its" pos="PRP$"/>
<t id="s59_20" word="customers" pos="NNS"/>
<t id="s59_21" word="without" pos="IN"/>
<t id="s59_22" word="their" pos="PRP$"/>
<t id="s59_23" word="consent" pos="NN"/>
<t id="s59_24" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s59_500" cat="NP"><edge idref="s59_1" label="--"/><edge idref="s59_2" label="--"/></nt>
<nt id="s59_501" cat="NP"><edge idref="s59_6" label="--"/><edge idref="s59_7" label="--"/></nt>
<nt id="s59_502" cat="NP"><edge idref="s59_9" label="--"/><edge idref="s59_10" label="--"/></nt>
<nt id="s59_503" cat="PP"><edge idref="s59_8" label="--"/><edge idref="s59_502" label="--"/></nt>
<nt id="s59_504" cat="NP"><edge idref="s59_501" label="--"/><edge idref="s59_503" label="--"/></nt>
<nt id="s59_505" cat="VP"><edge idref="s59_5" label="--"/><edge idref="s59_504" label="--"/></nt>
<nt id="s59_506" cat="VP"><edge idref="s59_4" label="--"/><edge idref="s59_505" label="--"/></nt>
<nt id="s59_507" cat="S"><edge idref="s59_506" label="--"/></nt>
<nt id="s59_508" cat="NP"><edge idref="s59_12" label="--"/></nt>
<nt id="s59_509" cat="PRT"><edge idref="s59_15" label="--"/></nt>
<nt id="s59_510" cat="NP"><edge idref="s59_16" label="--"/><edge idref="s59_17" label="--"/></nt>
<nt id="s59_511" cat="NP"><edge idref="s59_19" label="--"/><edge idref="s59_20" label="--"/></nt>
<nt id="s59_512" cat="PP"><edge idref="s59_18" label="--"/><edge idref="s59_511" label="--"/></nt>
<nt id="s59_513" cat="NP"><edge idref="s59_510" label="--"/><edge idref="s59_512" label="--"/></nt>
<nt id="s59_514" cat="NP"><edge idref="s59_22" label="--"/><edge idref="s59_23" label="--"/></nt>
<nt id="s59_515" cat="PP"><edge idref="s59_21" label="--"/><edge idref="s59_514" label="--"/></nt>
<nt id="s59_516" cat="VP"><edge idref="s59_14" label="--"/><edge idref="s59_509" label="--"/><edge idref="s59_513" label="--"/><edge idref="s59_515" label="--"/></nt>
<nt id="s59_517" cat="VP"><edge idref="s59_13" label="--"/><edge idref="s59_516" label="--"/></nt>
<nt id="s59_518" cat="S"><edge idref="s59_508" label="--"/><edge idref="s59_517" label="--"/></nt>
<nt id="s59_519" cat="SBAR"><edge idref="s59_11" label="--"/><edge idref="s59_518" label="--"/></nt>
<nt id="s59_520" cat="VP"><edge idref="s59_3" label="--"/><edge idref="s59_507" label="--"/><edge idref="s59_519" label="--"/></nt>
<nt id="s59_521" cat="S"><edge idref="s59_500" label="--"/><edge idref="s59_520" label="--"/><edge idref="s59_24" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s60">
<graph root="s60_509">
<terminals>
<t id="s60_1" word="The" pos="DT"/>
<t id="s60_2" word="tenant" pos="NN"/>
<t id="s60_3" word="must" pos="MD"/>
<t id="s60_4" word="pay" pos="VB"/>
<t id="s60_5" word="the" pos="DT"/>
<t id="s60_6" word="rent" pos="NN"/>
<t id="s60_7" word="by" pos="IN"/>
<t id="s60_8" word="the" pos="DT"/>
<t id="s60_9" word="third" pos="JJ"/>
<t id="s60_10" word="working" pos="NN"/>
<t id="s60_11" word="day" pos="NN"/>
<t id="s60_12" word="of" pos="IN"/>
<t id="s60_13" word="the" pos="DT"/>
<t id="s60_14" word="month" pos="NN"/>
<t id="s60_15" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s60_500" cat="NP"><edge idref="s60_1" label="--"/><edge idref="s60_2" label="--"/></nt>
<nt id="s60_501" cat="NP"><edge idref="s60_5" label="--"/><edge idref="s60_6" label="--"/></nt>
<nt id="s60_502" cat="NP"><edge idref="s60_8" label="--"/><edge idref="s60_9" label="--"/><edge idref="s60_10" label="--"/><edge idref="s60_11" label="--"/></nt>
<nt id="s60_503" cat="NP"><edge idref="s60_13" label="--"/><edge idref="s60_14" label="--"/></nt>
<nt id="s60_504" cat="PP"><edge idref="s60_12" label="--"/><edge idref="s60_503" label="--"/></nt>
<nt id="s60_505" cat="NP"><edge idref="s60_502" label="--"/><edge idref="s60_504" label="--"/></nt>
<nt id="s60_506" cat="PP"><edge idref="s60_7" label="--"/><edge idref="s60_505" label="--"/></nt>
<nt id="s60_507" cat="VP"><edge idref="s60_4" label="--"/><edge idref="s60_501" label="--"/><edge idref="s60_506" label="--"/></nt>
<nt id="s60_508" cat="VP"><edge idref="s60_3" label="--"/><edge idref="s60_507" label="--"/></nt>
<nt id="s60_509" cat="S"><edge idref="s60_500" label="--"/><edge idref="s60_508" label="--"/><edge idref="s60_15" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s61">
<graph root="s61_509">
<terminals>
<t id="s61_1" word="The" pos="DT"/>
<t id="s61_2" word="coach" pos="NN"/>
<t id="s61_3" word="hopes" pos="VBZ"/>
<t id="s61_4" word="that" pos="IN"/>
<t id="s61_5" word="the" pos="DT"/>
<t id="s61_6" word="injured" pos="JJ"/>
<t id="s61_7" word="goalkeeper" pos="NN"/>
<t id="s61_8" word="can" pos="MD"/>
<t id="s61_9" word="play" pos="VB"/>
<t id="s61_10" word="again" pos="RB"/>
<t id="s61_11" word="next" pos="JJ"/>
<t id="s61_12" word="week" pos="NN"/>
<t id="s61_13" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s61_500" cat="NP"><edge idref="s61_1" label="--"/><edge idref="s61_2" label="--"/></nt>
<nt id="s61_501" cat="NP"><edge idref="s61_5" label="--"/><edge idref="s61_6" label="--"/><edge idref="s61_7" label="--"/></nt>
<nt id="s61_502" cat="ADVP"><edge idref="s61_10" label="--"/></nt>
<nt id="s61_503" cat="NP"><edge idref="s61_11" label="--"/><edge idref="s61_12" label="--"/></nt>
<nt id="s61_504" cat="VP"><edge idref="s61_9" label="--"/><edge idref="s61_502" label="--"/><edge idref="s61_503" label="--"/></nt>
<nt id="s61_505" cat="VP"><edge idref="s61_8" label="--"/><edge idref="s61_504" label="--"/></nt>
<nt id="s61_506" cat="S"><edge idref="s61_501" label="--"/><edge idref="s61_505" label="--"/></nt>
<nt id="s61_507" cat="SBAR"><edge idref="s61_4" label="--"/><edge idref="s61_506" label="--"/></nt>
<nt id="s61_508" cat="VP"><edge idref="s61_3" label="--"/><edge idref="s61_507" label="--"/></nt>
<nt id="s61_509" cat="S"><edge idref="s61_500" label="--"/><edge idref="s61_508" label="--"/><edge idref="s61_13" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s62">
<graph root="s62_509">
<terminals>
<t id="s62_1" word="The" pos="DT"/>
<t id="s62_2" word="government" pos="NN"/>
<t id="s62_3" word="announced" pos="VBD"/>
<t id="s62_4" word="that" pos="IN"/>
<t id="s62_5" word="it" pos="PRP"/>
<t id="s62_6" word="would" pos="MD"/>
<t id="s62_7" word="lower" pos="VB"/>
<t id="s62_8" word="the" pos="DT"/>
<t id="s62_9" word="income" pos="NN"/>
<t id="s62_10" word="tax" pos="NN"/>
<t id="s62_11" word="next" pos="JJ"/>
<t id="s62_12" word="year" pos="NN"/>
<t id="s62_13" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s62_500" cat="NP"><edge idref="s62_1" label="--"/><edge idref="s62_2" label="--"/></nt>
<nt id="s62_501" cat="NP"><edge idref="s62_5" label="--"/></nt>
<nt id="s62_502" cat="NP"><edge idref="s62_8" label="--"/><edge idref="s62_9" label="--"/><edge idref="s62_10" label="--"/></nt>
<nt id="s62_503" cat="NP"><edge idref="s62_11" label="--"/><edge idref="s62_12" label="--"/></nt>
<nt id="s62_504" cat="VP"><edge idref="s62_7" label="--"/><edge idref="s62_502" label="--"/><edge idref="s62_503" label="--"/></nt>
<nt id="s62_505" cat="VP"><edge idref="s62_6" label="--"/><edge idref="s62_504" label="--"/></nt>
<nt id="s62_506" cat="S"><edge idref="s62_501" label="--"/><edge idref="s62_505" label="--"/></nt>
<nt id="s62_507" cat="SBAR"><edge idref="s62_4" label="--"/><edge idref="s62_506" label="--"/></nt>
<nt id="s62_508" cat="VP"><edge idref="s62_3" label="--"/><edge idref="s62_507" label="--"/></nt>
<nt id="s62_509" cat="S"><edge idref="s62_500" label="--"/><edge idref="s62_508" label="--"/><edge idref="s62_13" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s63">
<graph root="s63_503">
<terminals>
<t id="s63_1" word="Close" pos="VB"/>
<t id="s63_2" word="the" pos="DT"/>
<t id="s63_3" word="window" pos="NN"/>
<t id="s63_4" word="," pos=","/>
<t id="s63_5" word="please" pos="UH"/>
<t id="s63_6" word="!" pos="."/>
</terminals>
<nonterminals>
<nt id="s63_500" cat="NP"><edge idref="s63_2" label="--"/><edge idref="s63_3" label="--"/></nt>
<nt id="s63_501" cat="INTJ"><edge idref="s63_5" label="--"/></nt>
<nt id="s63_502" cat="VP"><edge idref="s63_1" label="--"/><edge idref="s63_500" label="--"/><edge idref="s63_4" label="--"/><edge idref="s63_501" label="--"/></nt>
<nt id="s63_503" cat="S"><edge idref="s63_502" label="--"/><edge idref="s63_6" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s64">
<graph root="s64_508">
<terminals>
<t id="s64_1" word="Keep" pos="VB"/>
<t id="s64_2" word="your" pos="PRP$"/>
<t id="s64_3" word="back" pos="NN"/>
<t id="s64_4" word="straight" pos="JJ"/>
<t id="s64_5" word="and" pos="CC"/>
<t id="s64_6" word="breathe" pos="VB"/>
<t id="s64_7" word="out" pos="RP"/>
<t id="s64_8" word="slowly" pos="RB"/>
<t id="s64_9" word="!" pos="."/>
</terminals>
<nonterminals>
<nt id="s64_500" cat="NP"><edge idref="s64_2" label="--"/><edge idref="s64_3" label="--"/></nt>
<nt id="s64_501" cat="ADJP"><edge idref="s64_4" label="--"/></nt>
<nt id="s64_502" cat="S"><edge idref="s64_500" label="--"/><edge idref="s64_501" label="--"/></nt>
<nt id="s64_503" cat="VP"><edge idref="s64_1" label="--"/><edge idref="s64_502" label="--"/></nt>
<nt id="s64_504" cat="PRT"><edge idref="s64_7" label="--"/></nt>
<nt id="s64_505" cat="ADVP"><edge idref="s64_8" label="--"/></nt>
<nt id="s64_506" cat="VP"><edge idref="s64_6" label="--"/><edge idref="s64_504" label="--"/><edge idref="s64_505" label="--"/></nt>
<nt id="s64_507" cat="VP"><edge idref="s64_503" label="--"/><edge idref="s64_5" label="--"/><edge idref="s64_506" label="--"/></nt>
<nt id="s64_508" cat="S"><edge idref="s64_507" label="--"/><edge idref="s64_9" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s65">
<graph root="s65_507">
<terminals>
<t id="s65_1" word="We" pos="PRP"/>
<t id="s65_2" word="have" pos="VBP"/>
<t id="s65_3" word="run" pos="VBN"/>
<t id="s65_4" word="out" pos="RP"/>
<t id="s65_5" word="of" pos="IN"/>
<t id="s65_6" word="coffee" pos="NN"/>
<t id="s65_7" word="again" pos="RB"/>
<t id="s65_8" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s65_500" cat="NP"><edge idref="s65_1" label="--"/></nt>
<nt id="s65_501" cat="PRT"><edge idref="s65_4" label="--"/></nt>
<nt id="s65_502" cat="NP"><edge idref="s65_6" label="--"/></nt>
<nt id="s65_503" cat="PP"><edge idref="s65_5" label="--"/><edge idref="s65_502" label="--"/></nt>
<nt id="s65_504" cat="ADVP"><edge idref="s65_7" label="--"/></nt>
<nt id="s65_505" cat="VP"><edge idref="s65_3" label="--"/><edge idref="s65_501" label="--"/><edge idref="s65_503" label="--"/><edge idref="s65_504" label="--"/></nt>
<nt id="s65_506" cat="VP"><edge idref="s65_2" label="--"/><edge idref="s65_505" label="--"/></nt>
<nt id="s65_507" cat="S"><edge idref="s65_500" label="--"/><edge idref="s65_506" label="--"/><edge idref="s65_8" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s66">
<graph root="s66_521">
<terminals>
<t id="s66_1" word="The" pos="DT"/>
<t id="s66_2" word="glacier" pos="NN"/>
<t id="s66_3" word="has" pos="VBZ"/>
<t id="s66_4" word="lost" pos="VBN"/>
<t id="s66_5" word="a" pos="DT"/>
<t id="s66_6" word="third" pos="NN"/>
<t id="s66_7" word="of" pos="IN"/>
<t id="s66_8" word="its" pos="PRP$"/>
<t id="s66_9" word="area" pos="NN"/>
<t id="s66_10" word="since" pos="IN"/>
<t id="s66_11" word="1950" pos="CD"/>
<t id="s66_12" word="," pos=","/>
<t id="s66_13" word="and" pos="CC"/>
<t id="s66_14" word="many" pos="JJ"/>
<t id="s66_15" word="researchers" pos="NNS"/>
<t id="s66_16" word="believe" pos="VBP"/>
<t id="s66_17" word="that" pos="IN"/>
<t id="s66_18" word="it" pos="PRP"/>
<t id="s66_19" word="will" pos="MD"/>
<t id="s66_20" word="disappear" pos="VB"/>
<t id="s66_21" word="completely" pos="RB"/>
<t id="s66_22" word="by" pos="IN"/>
<t id="s66_23" word="2080" pos="CD"/>
<t id="s66_24" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s66_500" cat="NP"><edge idref="s66_1" label="--"/><edge idref="s66_2" label="--"/></nt>
<nt id="s66_501" cat="NP"><edge idref="s66_5" label="--"/><edge idref="s66_6" label="--"/></nt>
<nt id="s66_502" cat="NP"><edge idref="s66_8" label="--"/><edge idref="s66_9" label="--"/></nt>
<nt id="s66_503" cat="PP"><edge idref="s66_7" label="--"/><edge idref="s66_502" label="--"/></nt>
<nt id="s66_504" cat="NP"><edge idref="s66_501" label="--"/><edge idref="s66_503" label="--"/></nt>
<nt id="s66_505" cat="NP"><edge idref="s66_11" label="--"/></nt>
<nt id="s66_506" cat="PP"><edge idref="s66_10" label="--"/><edge idref="s66_505" label="--"/></nt>
<nt id="s66_507" cat="VP"><edge idref="s66_4" label="--"/><edge idref="s66_504" label="--"/><edge idref="s66_506" label="--"/></nt>
<nt id="s66_508" cat="VP"><edge idref="s66_3" label="--"/><edge idref="s66_507" label="--"/></nt>
<nt id="s66_509" cat="S"><edge idref="s66_500" label="--"/><edge idref="s66_508" label="--"/></nt>
<nt id="s66_510" cat="NP"><edge idref="s66_14" label="--"/><edge idref="s66_15" label="--"/></nt>
<nt id="s66_511" cat="NP"><edge idref="s66_18" label="--"/></nt>
<nt id="s66_512" cat="ADVP"><edge idref="s66_21" label="--"/></nt>
<nt id="s66_513" cat="NP"><edge idref="s66_23" label="--"/></nt>
<nt id="s66_514" cat="PP"><edge idref="s66_22" label="--"/><edge idref="s66_513" label="--"/></nt>
<nt id="s66_515" cat="VP"><edge idref="s66_20" label="--"/><edge idref="s66_512" label="--"/><edge idref="s66_514" label="--"/></nt>
<nt id="s66_516" cat="VP"><edge idref="s66_19" label="--"/><edge idref="s66_515" label="--"/></nt>
<nt id="s66_517" cat="S"><edge idref="s66_511" label="--"/><edge idref="s66_516" label="--"/></nt>
<nt id="s66_518" cat="SBAR"><edge idref="s66_17" label="--"/><edge idref="s66_517" label="--"/></nt>
<nt id="s66_519" cat="VP"><edge idref="s66_16" label="--"/><edge idref="s66_518" label="--"/></nt>
<nt id="s66_520" cat="S"><edge idref="s66_510" label="--"/><edge idref="s66_519" label="--"/></nt>
<nt id="s66_521" cat="S"><edge idref="s66_509" label="--"/><edge idref="s66_12" label="--"/><edge idref="s66_13" label="--"/><edge idref="s66_520" label="--"/><edge idref="s66_24" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s67">
<graph root="s67_514">
<terminals>
<t id="s67_1" word="If" pos="IN"/>
<t id="s67_2" word="the" pos="DT"/>
<t id="s67_3" word="weather" pos="NN"/>
<t id="s67_4" word="is" pos="VBZ"/>
<t id="s67_5" word="good" pos="JJ"/>
<t id="s67_6" word="," pos=","/>
<t id="s67_7" word="you" pos="PRP"/>
<t id="s67_8" word="can" pos="MD"/>
<t id="s67_9" word="see" pos="VB"/>
<t id="s67_10" word="the" pos="DT"/>
<t id="s67_11" word="Alps" pos="NNPS"/>
<t id="s67_12" word="from" pos="IN"/>
<t id="s67_13" word="the" pos="DT"/>
<t id="s67_14" word="top" pos="NN"/>
<t id="s67_15" word="of" pos="IN"/>
<t id="s67_16" word="the" pos="DT"/>
<t id="s67_17" word="tower" pos="NN"/>
<t id="s67_18" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s67_500" cat="NP"><edge idref="s67_2" label="--"/><edge idref="s67_3" label="--"/></nt>
<nt id="s67_501" cat="ADJP"><edge idref="s67_5" label="--"/></nt>
<nt id="s67_502" cat="VP"><edge idref="s67_4" label="--"/><edge idref="s67_501" label="--"/></nt>
<nt id="s67_503" cat="S"><edge idref="s67_500" label="--"/><edge idref="s67_502" label="--"/></nt>
<nt id="s67_504" cat="SBAR"><edge idref="s67_1" label="--"/><edge idref="s67_503" label="--"/></nt>
<nt id="s67_505" cat="NP"><edge idref="s67_7" label="--"/></nt>
<nt id="s67_506" cat="NP"><edge idref="s67_10" label="--"/><edge idref="s67_11" label="--"/></nt>
<nt id="s67_507" cat="NP"><edge idref="s67_13" label="--"/><edge idref="s67_14" label="--"/></nt>
<nt id="s67_508" cat="NP"><edge idref="s67_16" label="--"/><edge idref="s67_17" label="--"/></nt>
<nt id="s67_509" cat="PP"><edge idref="s67_15" label="--"/><edge idref="s67_508" label="--"/></nt>
<nt id="s67_510" cat="NP"><edge idref="s67_507" label="--"/><edge idref="s67_509" label="--"/></nt>
<nt id="s67_511" cat="PP"><edge idref="s67_12" label="--"/><edge idref="s67_510" label="--"/></nt>
<nt id="s67_512" cat="VP"><edge idref="s67_9" label="--"/><edge idref="s67_506" label="--"/><edge idref="s67_511" label="--"/></nt>
<nt id="s67_513" cat="VP"><edge idref="s67_8" label="--"/><edge idref="s67_512" label="--"/></nt>
<nt id="s67_514" cat="S"><edge idref="s67_504" label="--"/><edge idref="s67_6" label="--"/><edge idref="s67_505" label="--"/><edge idref="s67_513" label="--"/><edge idref="s67_18" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s68">
<graph root="s68_505">
<terminals>
<t id="s68_1" word="The" pos="DT"/>
<t id="s68_2" word="soup" pos="NN"/>
<t id="s68_3" word="is" pos="VBZ"/>
<t id="s68_4" word="served" pos="VBN"/>
<t id="s68_5" word="with" pos="IN"/>
<t id="s68_6" word="fresh" pos="JJ"/>
<t id="s68_7" word="bread" pos="NN"/>
<t id="s68_8" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s68_500" cat="NP"><edge idref="s68_1" label="--"/><edge idref="s68_2" label="--"/></nt>
<nt id="s68_501" cat="NP"><edge idref="s68_6" label="--"/><edge idref="s68_7" label="--"/></nt>
<nt id="s68_502" cat="PP"><edge idref="s68_5" label="--"/><edge idref="s68_501" label="--"/></nt>
<nt id="s68_503" cat="VP"><edge idref="s68_4" label="--"/><edge idref="s68_502" label="--"/></nt>
<nt id="s68_504" cat="VP"><edge idref="s68_3" label="--"/><edge idref="s68_503" label="--"/></nt>
<nt id="s68_505" cat="S"><edge idref="s68_500" label="--"/><edge idref="s68_504" label="--"/><edge idref="s68_8" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s69">
<graph root="s69_516">
<terminals>
<t id="s69_1" word="Although" pos="IN"/>
<t id="s69_2" word="the" pos="DT"/>
<t id="s69_3" word="number" pos="NN"/>
<t id="s69_4" word="of" pos="IN"/>
<t id="s69_5" word="visitors" pos="NNS"/>
<t id="s69_6" word="has" pos="VBZ"/>
<t id="s69_7" word="fallen" pos="VBN"/>
<t id="s69_8" word="," pos=","/>
<t id="s69_9" word="the" pos="DT"/>
<t id="s69_10" word="director" pos="NN"/>
<t id="s69_11" word="of" pos="IN"/>
<t id="s69_12" word="the" pos="DT"/>
<t id="s69_13" word="museum" pos="NN"/>
<t id="s69_14" word="expects" pos="VBZ"/>
<t id="s69_15" word="a" pos="DT"/>
<t id="s69_16" word="small" pos="JJ"/>
<t id="s69_17" word="profit" pos="NN"/>
<t id="s69_18" word="for" pos="IN"/>
<t id="s69_19" word="this" pos="DT"/>
<t id="s69_20" word="year" pos="NN"/>
<t id="s69_21" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s69_500" cat="NP"><edge idref="s69_2" label="--"/><edge idref="s69_3" label="--"/></nt>
<nt id="s69_501" cat="NP"><edge idref="s69_5" label="--"/></nt>
<nt id="s69_502" cat="PP"><edge idref="s69_4" label="--"/><edge idref="s69_501" label="--"/></nt>
<nt id="s69_503" cat="NP"><edge idref="s69_500" label="--"/><edge idref="s69_502" label="--"/></nt>
<nt id="s69_504" cat="VP"><edge idref="s69_7" label="--"/></nt>
<nt id="s69_505" cat="VP"><edge idref="s69_6" label="--"/><edge idref="s69_504" label="--"/></nt>
<nt id="s69_506" cat="S"><edge idref="s69_503" label="--"/><edge idref="s69_505" label="--"/></nt>
<nt id="s69_507" cat="SBAR"><edge idref="s69_1" label="--"/><edge idref="s69_506" label="--"/></nt>
<nt id="s69_508" cat="NP"><edge idref="s69_9" label="--"/><edge idref="s69_10" label="--"/></nt>
<nt id="s69_509" cat="NP"><edge idref="s69_12" label="--"/><edge idref="s69_13" label="--"/></nt>
<nt id="s69_510" cat="PP"><edge idref="s69_11" label="--"/><edge idref="s69_509" label="--"/></nt>
<nt id="s69_511" cat="NP"><edge idref="s69_508" label="--"/><edge idref="s69_510" label="--"/></nt>
<nt id="s69_512" cat="NP"><edge idref="s69_15" label="--"/><edge idref="s69_16" label="--"/><edge idref="s69_17" label="--"/></nt>
<nt id="s69_513" cat="NP"><edge idref="s69_19" label="--"/><edge idref="s69_20" label="--"/></nt>
<nt id="s69_514" cat="PP"><edge idref="s69_18" label="--"/><edge idref="s69_513" label="--"/></nt>
<nt id="s69_515" cat="VP"><edge idref="s69_14" label="--"/><edge idref="s69_512" label="--"/><edge idref="s69_514" label="--"/></nt>
<nt id="s69_516" cat="S"><edge idref="s69_507" label="--"/><edge idref="s69_8" label="--"/><edge idref="s69_511" label="--"/><edge idref="s69_515" label="--"/><edge idref="s69_21" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s70">
<graph root="s70_506">
<terminals>
<t id="s70_1" word="The" pos="DT"/>
<t id="s70_2" word="new" pos="JJ"/>
<t id="s70_3" word="data" pos="NN"/>
<t id="s70_4" word="protection" pos="NN"/>
<t id="s70_5" word="law" pos="NN"/>
<t id="s70_6" word="comes" pos="VBZ"/>
<t id="s70_7" word="into" pos="IN"/>
<t id="s70_8" word="force" pos="NN"/>
<t id="s70_9" word="on" pos="IN"/>
<t id="s70_10" word="1" pos="CD"/>
<t id="s70_11" word="January" pos="NNP"/>
<t id="s70_12" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s70_500" cat="NP"><edge idref="s70_1" label="--"/><edge idref="s70_2" label="--"/><edge idref="s70_3" label="--"/><edge idref="s70_4" label="--"/><edge idref="s70_5" label="--"/></nt>
<nt id="s70_501" cat="NP"><edge idref="s70_8" label="--"/></nt>
<nt id="s70_502" cat="PP"><edge idref="s70_7" label="--"/><edge idref="s70_501" label="--"/></nt>
<nt id="s70_503" cat="NP"><edge idref="s70_10" label="--"/><edge idref="s70_11" label="--"/></nt>
<nt id="s70_504" cat="PP"><edge idref="s70_9" label="--"/><edge idref="s70_503" label="--"/></nt>
<nt id="s70_505" cat="VP"><edge idref="s70_6" label="--"/><edge idref="s70_502" label="--"/><edge idref="s70_504" label="--"/></nt>
<nt id="s70_506" cat="S"><edge idref="s70_500" label="--"/><edge idref="s70_505" label="--"/><edge idref="s70_12" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s71">
<graph root="s71_503">
<terminals>
<t id="s71_1" word="The" pos="DT"/>
<t id="s71_2" word="court" pos="NN"/>
<t id="s71_3" word="dismissed" pos="VBD"/>
<t id="s71_4" word="the" pos="DT"/>
<t id="s71_5" word="claim" pos="NN"/>
<t id="s71_6" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s71_500" cat="NP"><edge idref="s71_1" label="--"/><edge idref="s71_2" label="--"/></nt>
<nt id="s71_501" cat="NP"><edge idref="s71_4" label="--"/><edge idref="s71_5" label="--"/></nt>
<nt id="s71_502" cat="VP"><edge idref="s71_3" label="--"/><edge idref="s71_501" label="--"/></nt>
<nt id="s71_503" cat="S"><edge idref="s71_500" label="--"/><edge idref="s71_502" label="--"/><edge idref="s71_6" label="--"/></nt>
</nonterminals>
</graph>
</s>
<s id="s72">
<graph root="s72_505">
<terminals>
<t id="s72_1" word="It" pos="PRP"/>
<t id="s72_2" word="is" pos="VBZ"/>
<t id="s72_3" word="a" pos="DT"/>
<t id="s72_4" word="short" pos="JJ"/>
<t id="s72_5" word="walk" pos="NN"/>
<t id="s72_6" word="to" pos="TO"/>
<t id="s72_7" word="the" pos="DT"/>
<t id="s72_8" word="station" pos="NN"/>
<t id="s72_9" word="." pos="."/>
</terminals>
<nonterminals>
<nt id="s72_500" cat="NP"><edge idref="s72_1" label="--"/></nt>
<nt id="s72_501" cat="NP"><edge idref="s72_3" label="--"/><edge idref="s72_4" label="--"/><edge idref="s72_5" label="--"/></nt>
<nt id="s72_502" cat="NP"><edge idref="s72_7" label="--"/><edge idref="s72_8" label="--"/></nt>
<nt id="s72_503" cat="PP"><edge idref="s72_6" label="--"/><edge idref="s72_502" label="--"/></nt>
<nt id="s72_504" cat="VP"><edge idref="s72_2" label="--"/><edge idref="s72_501" label="--"/><edge idref="s72_503" label="--"/></nt>
<nt id="s72_505" cat="S"><edge idref="s72_500" label="--"/><edge idref="s72_504" label="--"/><edge idref="s72_9" label="--"/></nt>
</nonterminals>
</graph>
</s>
</body>
</corpus>
