/** Menus that work alike by mouse, keyboard and gamepad: pages of buttons, choices, sliders and text fields. */
package doppel.client.platform.widget;
