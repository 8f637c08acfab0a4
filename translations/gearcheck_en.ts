<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en">
<context>
    <name>ProjectReader</name>
    <message numerus="yes">
        <source>the project asks for more than %n packages.</source>
        <translation>
            <numerusform>the project asks for more than %n package.</numerusform>
            <numerusform>the project asks for more than %n packages.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>includes are nested more than %n levels deep.</source>
        <translation>
            <numerusform>includes are nested more than %n level deep.</numerusform>
            <numerusform>includes are nested more than %n levels deep.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Text</name>
    <message numerus="yes">
        <source>%1 no longer work.</source>
        <extracomment>%1: one or more environments&apos; names</extracomment>
        <translation>
            <numerusform>%1 no longer works.</numerusform>
            <numerusform>%1 no longer work.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 do not work.</source>
        <extracomment>%1: one or more environments&apos; names</extracomment>
        <translation>
            <numerusform>%1 does not work.</numerusform>
            <numerusform>%1 do not work.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 have slowed.</source>
        <extracomment>%1: one or more environments&apos; names</extracomment>
        <translation>
            <numerusform>%1 has slowed.</numerusform>
            <numerusform>%1 have slowed.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Your %n environments still pass.</source>
        <translation>
            <numerusform>Your environment still passes.</numerusform>
            <numerusform>Your %n environments still pass.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n environments were not tested.</source>
        <translation>
            <numerusform>%n environment was not tested.</numerusform>
            <numerusform>%n environments were not tested.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%1 work, on the CPU</source>
        <extracomment>%1: one or more frameworks</extracomment>
        <translation>
            <numerusform>%1 works, on the CPU</numerusform>
            <numerusform>%1 work, on the CPU</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Units</name>
    <message numerus="yes">
        <source>%1 and %n more</source>
        <extracomment>%1: the first items of a list</extracomment>
        <translation>
            <numerusform>%1 and %n more</numerusform>
            <numerusform>%1 and %n more</numerusform>
        </translation>
    </message>
</context>
</TS>
